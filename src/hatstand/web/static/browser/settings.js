/**
 * What scripts/site was told, and what it built.
 * @type {{
 *   signalling: {host: string, port: number, path: string, secure: boolean, key: string},
 *   iceServers: RTCIceServer[],
 *   contacts: string,
 *   pythonBytes: number,
 *   limits: {message_bytes: number, backlog_bytes: number, sockets_a_table: number},
 * }}
 */
export const settings = JSON.parse(document.documentElement.dataset.site ?? "{}");

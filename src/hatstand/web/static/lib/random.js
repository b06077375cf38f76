/** Hexadecimal, since `crypto.randomUUID` is missing over plain HTTP. @param {number} bytes */
export const randomText = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

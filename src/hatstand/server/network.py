"""This machine's addresses, read from its adapters without sending anything."""

import errno
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

# Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach.
VIRTUAL = (
    *("docker", "podman", "br-", "veth", "lxc", "lxd"),
    *("bridge", "virbr", "vmnet", "vmenet", "vnic", "vbox", "virtual", "vmware"),
    *("tun", "wg", "wireguard", "tailscale"),
)


class CannotListen(Exception):
    """The message is one line for a person."""


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def local_addresses() -> list[str]:
    """Its IPv4 addresses on other networks, the likeliest to be the home's first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in VIRTUAL), ip_address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], *_oddities(pair[1])))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


def _oddities(ip: IPv4Address | IPv6Address) -> tuple[bool, ...]:
    """At home the router is number 1. This machine is that only on a network of its own making."""
    return not ip.is_private, ip.packed[-1] == 1, ip.packed[0] != 192


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise CannotListen(f"Cannot listen on {host}: there is no such host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is in use. Is Hatstand running already? Choose another with --port."
            ) from None
        reason = (error.strerror or str(error)).partition(" (while")[0]
        raise CannotListen(f"Cannot listen on {host} port {port}: {reason}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::time::Duration;

use super::Link;
use crate::NetError;

/// A UDP socket.
#[derive(Debug)]
pub struct Udp {
    socket: UdpSocket,
    address: SocketAddr,
    /// Holds any datagram, since on Windows one that does not fit is an error.
    buffer: Box<[u8]>,
}

impl Udp {
    /// Listens on this machine only. With port 0, the system chooses one.
    pub fn loopback(port: u16) -> Result<Udp, NetError> {
        Udp::bind((Ipv4Addr::LOCALHOST, port).into())
    }

    /// Listens on `address`. `0.0.0.0` opens it to every network that the machine is on.
    pub fn bind(address: SocketAddr) -> Result<Udp, NetError> {
        let bind = || {
            let socket = UdpSocket::bind(address)?;
            socket.set_nonblocking(true)?;
            Ok(Udp { address: socket.local_addr()?, socket, buffer: vec![0; 1 << 16].into() })
        };
        bind().map_err(|cause: std::io::Error| match cause.kind() {
            ErrorKind::AddrInUse => NetError::PortInUse(address),
            _ => NetError::Bind { address, cause },
        })
    }

    /// Binds a guest's socket for reaching `host`: on any free port, and on loopback if the host
    /// is.
    pub fn toward(host: SocketAddr) -> Result<Udp, NetError> {
        let own: IpAddr = match (host.is_ipv4(), host.ip().is_loopback()) {
            (true, true) => Ipv4Addr::LOCALHOST.into(),
            (true, false) => Ipv4Addr::UNSPECIFIED.into(),
            (false, true) => Ipv6Addr::LOCALHOST.into(),
            (false, false) => Ipv6Addr::UNSPECIFIED.into(),
        };
        Udp::bind((own, 0).into())
    }

    /// The local address that the socket is bound to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Link for Udp {
    fn is_exposed(&self) -> bool {
        !self.address.ip().to_canonical().is_loopback()
    }

    fn send(&mut self, _: Duration, to: SocketAddr, datagram: &[u8]) {
        if let Err(cause) = self.socket.send_to(datagram, to) {
            tracing::debug!("a datagram to {to} was not sent: {cause}");
        }
    }

    fn receive(&mut self, _: Duration) -> Option<(SocketAddr, Vec<u8>)> {
        loop {
            match self.socket.recv_from(&mut self.buffer) {
                Ok((length, from)) => return Some((from, self.buffer[..length].into())),
                // Windows reports here that an earlier datagram found nobody listening.
                Err(cause) if cause.kind() == ErrorKind::ConnectionReset => {}
                Err(_) => return None,
            }
        }
    }
}

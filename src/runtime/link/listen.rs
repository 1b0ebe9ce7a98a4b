//! Waiting for a guest without a relay. The host answers the greeting itself.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::search::{LONGEST_HANDSHAKE, Search};
use super::wire::Wire;
use super::{FAREWELL, connection};
use crate::app::LinkNews;
use crate::online::{Opener, Role, Sealer, Trouble};
use crate::settings::Address;

/// After the system has refused a connection, as it does when it is out of sockets.
const PAUSE: Duration = Duration::from_millis(50);

pub struct Listener {
    address: Option<SocketAddr>,
    thread: JoinHandle<()>,
}

/// With the address that it got.
pub fn bind(address: Address) -> Result<(TcpListener, Address), Trouble> {
    let socket = TcpListener::bind(&*address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => Trouble::PortInUse,
        _ => Trouble::CannotListen,
    })?;
    let bound = socket.local_addr().ok().and_then(as_address).ok_or(Trouble::CannotListen)?;
    Ok((socket, bound))
}

/// For a socket that listens on every address, this machine's own on its first network.
pub fn address_for_others(bound: Address) -> Result<Address, Trouble> {
    let Some(everywhere) = bound.parse().ok().filter(|at: &SocketAddr| at.ip().is_unspecified())
    else {
        return Ok(bound);
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let own = interfaces.iter().find(|interface| {
        let is_reachable =
            interface.is_oper_up() && !interface.is_loopback() && !interface.is_link_local();
        is_reachable && interface.ip().is_ipv4() == everywhere.is_ipv4()
    });
    own.and_then(|own| as_address(SocketAddr::new(own.ip(), everywhere.port())))
        .ok_or(Trouble::NoNetwork)
}

impl Listener {
    pub fn start(socket: TcpListener, search: Arc<Search>) -> Self {
        let address = socket.local_addr().ok();
        let thread = thread::spawn(move || {
            for caller in socket.incoming().take_while(|_| !search.is_stopped()) {
                let Ok(wire) = caller.and_then(Wire::new) else {
                    thread::sleep(PAUSE);
                    continue;
                };
                search.admit(&wire);
                let search = search.clone();
                // A caller for whom there is no thread is left to be pushed out.
                _ = thread::Builder::new().spawn(move || receive(&search, &wire));
            }
        });
        Self { address, thread }
    }

    /// Frees the port, once the search has stopped. Only a caller can end the wait for one.
    pub fn stop(self) {
        let Some(mut address) = self.address else { return };
        match address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
            _ => {}
        }
        if TcpStream::connect_timeout(&address, FAREWELL).is_ok() {
            _ = self.thread.join();
        }
    }
}

fn receive(search: &Arc<Search>, wire: &Wire) {
    let session = meet(search, wire);
    search.dismiss(wire);
    match session {
        Ok(session) => connection::serve(search, wire, session),
        Err(Trouble::Lost) => {}
        Err(trouble) if trouble.is_about_a_caller() => search.tell(LinkNews::Setback(trouble)),
        Err(trouble) => search.tell(LinkNews::Failed(trouble)),
    }
}

fn meet(search: &Arc<Search>, wire: &Wire) -> Result<(Sealer, Opener), Trouble> {
    let deadline = Instant::now() + LONGEST_HANDSHAKE;
    let greeting = wire.read_line(deadline).map_err(|_| Trouble::Lost)?;
    let mut keys = search.meeting().keys().into_iter();
    let key =
        keys.find(|key| key.greeting(Role::Guest).as_bytes() == greeting).ok_or(Trouble::Lost)?;
    wire.write(b"ok\n").map_err(|_| Trouble::Lost)?;
    search.shake_hands(wire, key, deadline)
}

fn as_address(address: SocketAddr) -> Option<Address> {
    address.to_string().parse().ok()
}

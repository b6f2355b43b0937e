//! Accepting connections, keeping each within its limits, and closing them.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    pin::{Pin, pin},
    sync::Arc,
    time::Duration,
};

use axum::Router;
use http::Request;
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncWriteExt, copy, sink},
    net::{TcpListener, TcpSocket, TcpStream},
    select,
    sync::{Semaphore, watch},
    time::{sleep, timeout},
};

use super::{
    limits::{Capacity, MAX_HEAD, PATIENCE, TURNED_AWAY},
    refusals,
    wire::Wire,
};

/// How long a server that is stopping waits for the requests that have begun.
const GRACE: Duration = Duration::from_secs(3);

/// The other end of a connection. Every request carries it.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub address: IpAddr,
    /// False for a connection past the cap, which gets one refusal and is closed.
    pub has_room: bool,
}

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    // This lets a restart have its port at once. On Windows it would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart, every watcher calls back at the same moment.
    socket.listen(4096)
}

pub async fn accept(
    listener: TcpListener,
    routes: Router,
    capacity: Capacity,
    stop: impl Future<Output = ()>,
) {
    let sockets = Arc::new(Semaphore::new(capacity.connections + TURNED_AWAY));
    let room = Arc::new(Semaphore::new(capacity.connections));
    let stopping = watch::Sender::new(false);
    let accepting = async {
        while let Ok(socket_permit) = sockets.clone().acquire_owned().await {
            let Ok((socket, peer)) = listener.accept().await else {
                // The client gave up, or the system is short of something. Both pass.
                sleep(Duration::from_millis(50)).await;
                continue;
            };
            let room_permit = room.clone().try_acquire_owned().ok();
            let caller = Caller { address: peer.ip(), has_room: room_permit.is_some() };
            let conversation = converse(socket, caller, routes.clone(), stopping.subscribe());
            tokio::spawn(async move {
                conversation.await;
                drop((socket_permit, room_permit));
            });
        }
    };
    select! {
        () = accepting => {}
        () = stop => {}
    }
    drop(listener);
    stopping.send_replace(true);
    let _ = timeout(GRACE, stopping.closed()).await;
}

async fn converse(
    socket: TcpStream,
    caller: Caller,
    routes: Router,
    mut stopping: watch::Receiver<bool>,
) {
    // An event is a few bytes, and must not wait for more to fill a packet.
    let _ = socket.set_nodelay(true);
    let mut wire = Wire::new(socket, PATIENCE);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(caller);
        Box::pin(routes.call(request))
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        // This clock also runs between requests, so it ends idle connections too.
        .header_read_timeout(PATIENCE)
        .max_buf_size(MAX_HEAD)
        .keep_alive(caller.has_room)
        .serve_connection(TokioIo::new(&mut wire), service);
    let mut stop = pin!(async { drop(stopping.wait_for(|&stopping| stopping).await) });
    let outcome = select! {
        outcome = &mut connection => Some(outcome),
        () = &mut stop => None,
    };
    let Some(outcome) = outcome else {
        Pin::new(&mut connection).graceful_shutdown();
        return drop(connection.await);
    };
    let was_begun = !connection.into_parts().read_buf.is_empty();
    let last_words = match outcome {
        Err(error) if error.is_timeout() && was_begun => too_slow(),
        // A client that has fallen silent is owed no more time.
        Err(error) if !error.is_parse() => return,
        _ => Vec::new(),
    };
    select! {
        _ = timeout(PATIENCE, part(wire, &last_words)) => {}
        () = stop => {}
    }
}

/// Closes our half, and hears the client out. To close with its bytes unread would reset the
/// connection, and a client that is still sending too large a body would never see the refusal.
async fn part(mut wire: Wire<TcpStream>, last_words: &[u8]) -> io::Result<u64> {
    if !last_words.is_empty() {
        wire.write_all(last_words).await?;
        wire.shutdown().await?;
    }
    copy(&mut wire, &mut sink()).await
}

/// The refusal of a head that never arrived whole, for which hyper has no request to answer.
fn too_slow() -> Vec<u8> {
    let mut request = Request::new(());
    *request.uri_mut() = http::Uri::from_static("/api/");
    let reply = refusals::too_slow().reply(&request);
    let head = format!(
        "HTTP/1.1 {}\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\
         connection: close\r\n\r\n",
        reply.status(),
        reply.body().len(),
    );
    [head.as_bytes(), reply.body()].concat()
}

//! Something on loopback that is not the ranking server: a portal, a proxy, a bad link.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

#[derive(Debug, Clone)]
pub struct Request {
    /// Like `GET /`.
    pub target: String,
    pub body: Vec<u8>,
}

impl Request {
    fn read(stream: &TcpStream) -> Option<Self> {
        let mut reader = BufReader::new(stream);
        let lines = (&mut reader).lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let length =
            head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
        let mut body = vec![0; length.unwrap_or(0)];
        reader.read_exact(&mut body).ok()?;
        Some(Self { target: head.first()?.rsplit_once(' ')?.0.to_owned(), body })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let headers = "Host: x\r\nConnection: close\r\nContent-Type: application/json";
        let head =
            format!("{} HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n", self.target, self.body.len());
        [head.as_bytes(), &self.body].concat()
    }
}

/// What the server at `address` answers to these bytes. With `hangs_up`, no more follow them.
pub fn ask(address: &str, bytes: &[u8], hangs_up: bool) -> io::Result<Vec<u8>> {
    let (mut server, mut reply) = (TcpStream::connect(address)?, Vec::new());
    server.write_all(bytes)?;
    if hangs_up {
        server.shutdown(Shutdown::Write)?;
    }
    server.read_to_end(&mut reply).map(|_| reply)
}

/// The bytes of an answer. Each of `headers` ends with CRLF.
pub fn answer(status: u16, headers: &str, body: &str) -> Vec<u8> {
    let length = body.len();
    format!("HTTP/1.1 {status} X\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}")
        .into()
}

/// Says nothing until the other side gives up.
pub fn stall(stream: &mut TcpStream) -> io::Result<()> {
    io::copy(stream, &mut io::sink()).map(drop)
}

/// It listens until the tests end, so its port never passes to another while a device knows it.
pub struct StandIn {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl StandIn {
    /// Takes one request on each connection, and sends what `reply` returns.
    pub fn replying(reply: impl Fn(&Request) -> io::Result<Vec<u8>> + Send + Sync + 'static) -> Self {
        Self::new(move |request, stream| stream.write_all(&reply(request)?))
    }

    pub fn new(behave: impl Fn(&Request, &mut TcpStream) -> io::Result<()> + Send + Sync + 'static) -> Self {
        Self::on(TcpListener::bind("127.0.0.1:0").unwrap(), behave)
    }

    pub fn on(
        listener: TcpListener,
        behave: impl Fn(&Request, &mut TcpStream) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        let url = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::new(Mutex::new(Vec::new()));
        let (log, behave) = (Arc::downgrade(&requests), Arc::new(behave));
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (log, behave) = (log.clone(), behave.clone());
                std::thread::spawn(move || {
                    let (request, log) = Request::read(&stream).zip(log.upgrade())?;
                    log.lock().unwrap().push(request.clone());
                    behave(&request, &mut stream).ok()
                });
            }
        });
        Self { url, requests }
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

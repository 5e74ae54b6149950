//! A whole class behind one address, on a bad link, while the server is killed.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, RwLock};

use pino_engine::app::Trouble;
use pino_engine::protocol::Invitation;

use crate::device::{Answer, Device, count_ids_from};
use crate::support::PORTAL_PAGE;
use crate::support::client::{Client, of_app};
use crate::support::database::{Database, Kind};
use crate::support::school::Class;
use crate::support::stand_in::{Request, StandIn, answer};
use crate::support::waiting::{at_once, wait_until};

on_both_databases!(forty_pupils_results_arrive_once_through_a_bad_link_and_kills);

const PUPILS: usize = 40;
const PHASES: [u8; 5] = [1, 2, 1, 3, 2];
const MISHAPS: usize = 8;

#[derive(Default)]
struct Link {
    /// `None` while the server is dead, since its port may pass to another.
    server: RwLock<Option<SocketAddr>>,
    mishaps: Mutex<[u32; MISHAPS]>,
    /// How many requests the server has answered with a 201.
    stored: AtomicUsize,
}

impl Link {
    fn forward(&self, bytes: &[u8]) -> Vec<u8> {
        let client = self.server.read().unwrap().and_then(|address| Client::connect(address).ok());
        let reply = client.and_then(|mut client| {
            client.send(bytes).ok()?;
            client.receive().ok()
        });
        self.stored.fetch_add(reply.iter().filter(|reply| reply.status == 201).count(), Relaxed);
        reply.map(|reply| answer(reply.status, "", &reply.body)).unwrap_or_else(|| answer(502, "", ""))
    }

    fn carry(&self, request: &Request, mut random: fastrand::Rng) -> Vec<u8> {
        let mishap = random.usize(..2 * MISHAPS);
        if let Some(count) = self.mishaps.lock().unwrap().get_mut(mishap) {
            *count += 1;
        }
        let forward = || self.forward(&request.to_bytes());
        match mishap {
            0 => Vec::new(),
            // The request arrives, and its answer is lost or cut.
            1 => forward()[..0].to_vec(),
            2 => forward().split_last().map(|(_, rest)| rest.to_vec()).unwrap_or_default(),
            // Cut, and framed anew as if it were whole.
            3 => {
                let body = request.body[..random.usize(..request.body.len())].to_vec();
                self.forward(&Request { body, ..request.clone() }.to_bytes())
            }
            4 => at_once(3, |_| forward()).swap_remove(0),
            5 => answer(200, "Content-Type: text/html\r\n", PORTAL_PAGE),
            6 => answer(302, "Location: /portal\r\n", ""),
            7 => answer(504, "", ""),
            _ => forward(),
        }
    }
}

fn forty_pupils_results_arrive_once_through_a_bad_link_and_kills(kind: Kind) {
    let database = Database::new(kind);
    // With the limits that it ships with.
    let mut server = database.start_with(&[]);
    let Class { id, secret, code, .. } = Class::make(&server, "6B");
    let link = Arc::new(Link { server: RwLock::new(Some(server.address)), ..Link::default() });
    let (carrier, random) = (link.clone(), Mutex::new(fastrand::Rng::with_seed(40)));
    let proxy = StandIn::replying(move |request| {
        let random = random.lock().unwrap().fork();
        Ok(carrier.carry(request, random))
    });
    let invitation = Invitation::link(&proxy.url, code.parse().unwrap());

    let exchange = |sent: &pino_engine::app::Request| -> Answer {
        let mut client = Client::connect(proxy.url["http://".len()..].parse().unwrap())
            .map_err(|_| Trouble::NoConnection)?;
        Ok(client.ask(&of_app(sent)).map_err(|_| Trouble::Broken)?.into())
    };

    let pupil = |number: usize| {
        count_ids_from((number as u128 + 1) << 64);
        let mut device = Device::new();
        device.type_code(&invitation).first_time(&format!("Aluno {number}")).serve(exchange);
        for (turn, phase) in PHASES.into_iter().enumerate() {
            device.do_phase(phase).serve(exchange);
            if turn == number % PHASES.len() {
                device = device.after_a_kill();
            }
        }
        wait_until("every report is sent", || {
            let wait = device.due_in().unwrap_or_default();
            device.wait(wait).serve(exchange);
            let own = device.classes().remove(0);
            own["state"] == "member" && own["waiting"] == 0
        });
    };
    let server = std::thread::scope(|scope| {
        scope.spawn(|| at_once(PUPILS, pupil));
        for stored in [20, 70, 120] {
            wait_until("more is stored", || link.stored.load(Relaxed) >= stored);
            *link.server.write().unwrap() = None;
            drop(server);
            server = database.start_with(&[]);
            *link.server.write().unwrap() = Some(server.address);
        }
        server
    });

    let pupils = Class { server: &server, id, secret, code }.pupils();
    assert_eq!(pupils.len(), PUPILS);
    for pupil in pupils {
        let mut moves: Vec<_> = pupil["reports"]
            .as_array()
            .unwrap()
            .iter()
            .map(|report| report["amount"].as_u64().unwrap())
            .collect();
        moves.sort_unstable();
        assert_eq!(moves, [7, 7, 15, 15, 31], "{}", pupil["name"]);
    }
    assert!(link.mishaps.lock().unwrap().iter().all(|&count| count >= 5), "every mishap happened");
}

//! The start for a school: no options to choose, and words for a person in place of a log.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use pino_engine::protocol::{Address, Endpoint};

use crate::db::Location;
use crate::http::{ServeOptions, holds_the_game, network};
use crate::site::phrases;

/// Where packages put the browser version, from the program's folder.
const GAME_FOLDERS: [&str; 3] = ["web", "jogar", "../share/pino-ranking/web"];

pub fn game_beside_the_program() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let places = GAME_FOLDERS.map(|folder| program.with_file_name(folder));
    places.into_iter().find(|folder| holds_the_game(folder))
}

/// Explorer starts a program with no arguments, in a console that no shell shares.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn is_double_click() -> bool {
    let mut process = 0;
    // SAFETY: the list has room for the one id that the call is told of.
    let sharing = unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(&mut process, 1) };
    sharing == 1 && std::env::args_os().len() == 1
}

#[cfg(not(windows))]
pub fn is_double_click() -> bool {
    false
}

/// The console of a double click closes with the program, and would take the error with it.
pub fn keep_window_open() {
    let _ = writeln!(
        io::stderr(),
        "\nNão foi possível começar. Veja se o servidor já está aberto em outra janela, e se a pasta foi \
         extraída do .zip. Aperte Enter para fechar.\n\
         It could not start. See whether the server is already open in another window, and whether the \
         folder was extracted from the .zip. Press Enter to close."
    );
    let _ = io::stdin().read_line(&mut String::new());
}

phrases!(Words {
    play_at: "O Pino a Pino está no ar! Para jogar, abra em qualquer aparelho desta rede:",
        "Pino a Pino is on! To play, open this on any device of this network:";
    no_game: "O ranking está no ar, mas sem o jogo: falta a pasta \"web\" ao lado deste programa.",
        "The ranking is on, but not the game: the folder \"web\" is missing beside this program.";
    page_at: "O TOP 5 e o código QR ficam em:", "The TOP 5 and the QR code are at:";
    or_try: "Se não abrir, libere este programa no firewall ou tente:",
        "If it does not open, let this program through the firewall, or try:";
    this_machine_only: "Por enquanto, só este computador abre esse endereço: o servidor não está em uma rede.",
        "For now only this computer can open that address: the server is on no network.";
    stored_in: "O ranking e as turmas ficam guardados em:", "The ranking and the classes are kept in:";
    left_out: "Há outro ranking nesta pasta. Para usá-lo, comece com:", "There is another ranking in this folder. To use it, start with:";
    keep_open: "Deixe esta janela aberta. Para encerrar, aperte Ctrl+C.",
        "Leave this window open. To stop, press Ctrl+C.";
});

/// What is printed once the server listens. `left_out` is a database that could not be taken over.
pub fn welcome(listening: SocketAddr, options: &ServeOptions, database: &Location, left_out: Option<&Path>) {
    let mut hosts = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        hosts = network::own_addresses().into_iter().map(IpAddr::from).collect();
    }
    let is_alone = options.public_url.is_none() && hosts.iter().all(IpAddr::is_loopback);
    if hosts.is_empty() {
        hosts.push(Ipv4Addr::LOCALHOST.into());
    }
    let own = hosts.into_iter().map(|host| format!("http://{}", SocketAddr::new(host, listening.port())));
    let servers: Vec<_> = options.public_url.iter().map(Address::to_string).chain(own).collect();
    let (likeliest, others) = (&servers[0], &servers[1..]);
    let path = if options.game.is_some() { Endpoint::Game.to_string() } else { "/".to_owned() };

    let [portuguese, english] = Words::ALL.map(|words| {
        let mut lines = vec![match options.game {
            Some(_) => format!("{}\n\n    {likeliest}{path}\n", words.play_at),
            None => words.no_game.to_owned(),
        }];
        lines.push(format!("{} {likeliest}/", words.page_at));
        if !others.is_empty() {
            lines.push(words.or_try.to_owned());
            lines.extend(others.iter().map(|server| format!("    {server}{path}")));
        }
        if is_alone {
            lines.push(words.this_machine_only.to_owned());
        }
        lines.push(format!("{} {database}", words.stored_in));
        if let Some(other) = left_out {
            lines.push(format!("{} school --database \"{}\"", words.left_out, other.display()));
        }
        lines.push(words.keep_open.to_owned());
        lines.join("\n")
    });
    let _ = writeln!(io::stdout(), "\n{portuguese}\n\n{}\n\n{english}\n", "-".repeat(78));
}

//! Codes in what people paste.

use pino_engine::levels::{CodeError, MAX_MESSAGE_BYTES};

use super::codes::read;

const OLD: &str = "PINO-H000-0001-K2JN";
const NEW: &str = "PINO-R004-10W4-0T6E";

#[test]
fn a_reply_gives_its_own_code_and_not_the_one_that_it_quotes() {
    for reply in [
        "ontem foi OLD, hoje é NEW",
        "> Jogue também: OLD\nE essa? NEW",
        "> Pino a Pino\n> OLD\n> tchau\nolha -> NEW",
        "E essa? NEW\n\n> Jogue também: OLD",
        "[24/12 10:01] Ana: OLD\n[25/12 09:30] Bia: NEW",
        "24/12/2026 10:01 - Ana: OLD\n25/12/2026 09:30 - Bia: NEW",
        "NEW\n\nEm qui., 24 de dez., Ana <ana@example.org> escreveu:\n> OLD\n>> OLD",
        "NEW\n\nOn Thursday, Ana wrote:\nOLD",
        "Em 24/12, Ana escreveu:\n> OLD\n\nNEW",
        "NEW\n\nDe: Ana\nEnviado: quinta-feira\nAssunto: desafio\n\nOLD",
        "NEW\n-----Original Message-----\nOLD",
        "obrigada!\nBia escreveu:\n> NEW\n> Ana escreveu:\n>> OLD",
    ] {
        let reply = reply.replace("OLD", OLD).replace("NEW", NEW);
        for line_end in ["\n", "\r\n", " "] {
            let pasted = reply.replace('\n', line_end);
            assert_eq!(read(&pasted).as_deref(), Ok(NEW), "{pasted}");
        }
    }
}

#[test]
fn a_slip_in_the_newest_code_does_not_open_an_older_one() {
    let slip = NEW.replace('W', "X");
    assert_eq!(read(&format!("> {OLD}\n{slip}")), Err(CodeError::Mistyped));
    assert_eq!(read(&format!("{slip}\nopa, errei: {NEW}")).as_deref(), Ok(NEW));
}

#[test]
fn wide_letters_escapes_and_links_are_read() {
    let wide: String = NEW.chars().map(|c| char::from_u32(u32::from(c) + 0xfee0).unwrap()).collect();
    for text in [
        wide.to_lowercase(),
        wide,
        NEW.replace('-', "%2D"),
        NEW.replace('-', "%2d"),
        format!("100% certo: {NEW}%"),
        format!("https://pino-a-pino.example.org/jogar/#{NEW}"),
        format!("(http://192.168.0.7:8080/jogar/#{}).", NEW.to_lowercase()),
        format!(
            "https://example.org/r?u=https%3A%2F%2Fescola.example%2Fjogar%2F%23{}",
            NEW.replace('-', "%2D")
        ),
    ] {
        assert_eq!(read(&text).as_deref(), Ok(NEW), "{text}");
    }
}

#[test]
fn a_message_is_read_whole_or_not_at_all() {
    let longest = format!("{OLD}{}{NEW}", " ".repeat(MAX_MESSAGE_BYTES - OLD.len() - NEW.len()));
    assert_eq!(read(&longest).as_deref(), Ok(NEW));
    assert_eq!(read(&(longest + " ")), Err(CodeError::Missing));
}

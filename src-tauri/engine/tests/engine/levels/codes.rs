//! Share codes.

use pino_engine::games::GameId;
use pino_engine::levels::{Code, CodeError};
use pino_engine::puzzle::Position;

use crate::support::{game, seeds};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn code(name: &str, phase: u8) -> String {
    Code { game: game(name), position: (game(name).phase)(phase) }.to_string()
}

pub fn read(text: &str) -> Result<String, CodeError> {
    text.parse::<Code>().map(|code| code.to_string())
}

/// Players keep codes, and saves hold them: these must never change.
#[test]
fn pinned_codes_keep_their_meaning() {
    assert_eq!(
        [code("hanoi", 1), code("resta1", 1), code("resta1", 7)],
        ["PINO-H000-0001-K2JN", "PINO-R004-10W4-0T6E", "PINO-REXZ-YZZE-W05M"]
    );
}

#[test]
fn a_code_is_found_however_it_is_written() {
    let clean = code("resta1", 6);
    for typed in [
        clean.to_lowercase(),
        clean.replace('-', " "),
        clean.replace('-', "–"),
        clean.replace('0', "O").replace('1', "l"),
        clean.replace("PINO-", ""),
        format!("Pino a Pino · Resta 1 de 25/12\r\n★★★ em 0:42\r\nJogue também: “{clean}”! Até mais"),
        format!("Olha o código do dia {} tchau", clean.replace("PINO-", "")),
    ] {
        assert_eq!(read(&typed), Ok(clean.clone()), "{typed}");
    }
}

#[test]
fn every_wrong_character_swap_and_omission_is_caught() {
    for clean in [code("hanoi", 6), code("resta1", 5)] {
        let digits: Vec<char> = clean["PINO".len()..].chars().filter(|&c| c != '-').collect();
        let mut slips = Vec::new();
        for at in 0..digits.len() {
            let edited = |edit: &dyn Fn(&mut Vec<char>)| {
                let mut digits = digits.clone();
                edit(&mut digits);
                digits
            };
            slips.extend(ALPHABET.chars().chain(['U']).map(|c| edited(&|digits| digits[at] = c)));
            slips.push(edited(&|digits| digits.swap(at, at.saturating_sub(1))));
            slips.push(edited(&|digits| drop(digits.drain(at..=at))));
        }
        for slip in slips.iter().filter(|&slip| *slip != digits) {
            let typed = format!("PINO-{}", String::from_iter(slip));
            assert_eq!(read(&typed), Err(CodeError::Mistyped), "{typed}");
        }
    }
}

#[test]
fn a_message_with_no_code_says_so() {
    for text in [
        "",
        "oi",
        "Vamos jogar Pino a Pino hoje à tarde?",
        "Pino a Pino · Resta 1 de hoje",
        &"PINO".repeat(1 << 20),
    ] {
        assert_eq!(read(text), Err(CodeError::Missing), "{text:.50}");
    }
}

#[test]
fn whatever_unpacks_packs_to_the_same_code() {
    let mut found = 0;
    for (_, mut rng) in seeds(20_000, 200_000) {
        // A code has 40 bits. Only a search job carries more.
        let bits = rng.u64(..) >> rng.u32(24..56);
        for game in GameId::all() {
            let Some(position): Option<Position> = (game.unpack)(bits) else { continue };
            let code: Code = Code { game, position }.to_string().parse().unwrap();
            assert_eq!((code.game, code.position.pack()), (game, bits));
            found += 1;
        }
    }
    assert!(found > 1000);
}

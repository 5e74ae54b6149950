//! The site's two languages: the words that pages share, and how numbers and times are written.

use chrono::TimeDelta;

/// Declares each phrase once, in Brazilian Portuguese and then in English, so that neither can lack one.
macro_rules! phrases {
    ($table:ident { $($name:ident: $portuguese:literal, $english:literal;)+ }) => {
        pub struct $table { $(pub $name: &'static str,)+ }

        impl $table {
            pub const ALL: [&'static Self; 2] = [&Self { $($name: $portuguese,)+ }, &Self { $($name: $english,)+ }];
        }
    };
}
pub(crate) use phrases;

phrases!(Texts {
    tag: "pt-BR", "en";
    language: "Português", "English";
    tagline: "As melhores partidas, conferidas jogada por jogada.", "The best runs, checked move by move.";
    points: "pontos", "points";
    stars: "estrelas", "stars";
    play: "JOGAR", "PLAY";
    not_found: "Página não encontrada", "Page not found";
    check_the_address: "Não há nada neste endereço. Confira se ele foi digitado certinho.",
        "There is nothing at this address. Check that it was typed right.";
    home: "INÍCIO", "HOME";
    to_ranking: "Ver o TOP 5", "See the TOP 5";
    phase: "Fase", "Level";
    yes: "sim", "yes";
    no: "não", "no";
    just_now: "agora", "just now";
    hanoi: "Torre de Hanói", "Tower of Hanoi";
    resta1: "Resta 1", "Peg Solitaire";
    thousands: ".", ",";
    decimal: ",", ".";
    ago: "há {}", "{} ago";
});

/// A year, a month, a day, an hour and a minute: its minutes, and one and many of it in each language.
const UNITS: [(i64, [(&str, &str); 2]); 5] = [
    (365 * 1440, [("ano", "anos"), ("year", "years")]),
    (30 * 1440, [("mês", "meses"), ("month", "months")]),
    (1440, [("dia", "dias"), ("day", "days")]),
    (60, [("hora", "horas"), ("hour", "hours")]),
    (1, [("min", "min"), ("min", "min")]),
];

impl Texts {
    /// `?lang=` decides, else the browser's favourite among ours, else Portuguese.
    pub fn choose(chosen: Option<&str>, accept_language: Option<&str>) -> &'static Self {
        chosen.and_then(Self::of).or_else(|| Self::favourite(accept_language?)).unwrap_or(Self::ALL[0])
    }

    /// Of something in Portuguese and in English, the one in this language.
    pub fn pick<T>(&self, [portuguese, english]: [T; 2]) -> T {
        if self.tag == "en" { english } else { portuguese }
    }

    fn of(tag: &str) -> Option<&'static Self> {
        let language = |tag: &str| tag.trim().split('-').next().map(str::to_ascii_lowercase);
        Self::ALL.into_iter().find(|texts| language(texts.tag) == language(tag))
    }

    fn favourite(accept_language: &str) -> Option<&'static Self> {
        // One at a time, since the library's sort panics on a weight of NaN.
        let weighed = accept_language.rsplit(',').flat_map(accept_language::parse_with_quality);
        let ours =
            weighed.filter_map(|(tag, weight)| Some((Self::of(&tag)?, weight)).filter(|_| weight > 0.0));
        ours.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(texts, _)| texts)
    }

    /// A game with no title here goes by its name.
    pub fn title<'a>(&self, game: &'a str) -> &'a str {
        match game {
            "hanoi" => self.hanoi,
            "resta1" => self.resta1,
            _ => game,
        }
    }

    pub fn yes_or_no(&self, is_so: bool) -> &'static str {
        if is_so { self.yes } else { self.no }
    }

    pub fn number(&self, number: u32) -> String {
        match (number / 1000, number % 1000) {
            (0, rest) => rest.to_string(),
            (thousands, rest) => format!("{}{}{rest:03}", self.number(thousands), self.thousands),
        }
    }

    pub fn duration(&self, ms: u64) -> String {
        match (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60) {
            (0, 0, seconds) => format!("{seconds}{}{} s", self.decimal, ms / 100 % 10),
            (0, minutes, seconds) => format!("{minutes} min {seconds:02} s"),
            (hours, minutes, _) => format!("{hours} h {minutes:02} min"),
        }
    }

    /// An age is right in every time zone, which a date is not.
    pub fn age(&self, age: TimeDelta) -> String {
        let mut counts =
            UNITS.into_iter().map(|(minutes, unit)| (age.num_minutes() / minutes, self.pick(unit)));
        match counts.find(|(count, _)| *count > 0) {
            Some((1, (one, _))) => self.ago.replace("{}", &format!("1 {one}")),
            Some((count, (_, many))) => self.ago.replace("{}", &format!("{count} {many}")),
            None => self.just_now.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_portuguese_unless_english_is_preferred() {
        let tag = |chosen, accepted| Texts::choose(chosen, accepted).tag;
        assert_eq!(tag(None, None), "pt-BR");
        assert_eq!(tag(None, Some("pt-PT,en")), "pt-BR");
        assert_eq!(tag(None, Some("de, en;q=0")), "pt-BR");
        assert_eq!(tag(None, Some("pt;q=0.3, EN-gb; q=0.8")), "en");
        assert_eq!(tag(Some("pt"), Some("en")), "pt-BR");
        assert_eq!(tag(Some("xx"), Some("en")), "en");
    }

    #[test]
    fn numbers_times_and_ages_follow_the_language() {
        let [portuguese, english] = Texts::ALL;
        assert_eq!(
            [portuguese.number(9100), english.number(6005), english.number(700)],
            ["9.100", "6,005", "700"]
        );
        assert_eq!(
            [59_990, 65_000, 7_260_000].map(|ms| portuguese.duration(ms)),
            ["59,9 s", "1 min 05 s", "2 h 01 min"]
        );
        assert_eq!(portuguese.age(TimeDelta::days(-2)), "agora");
        assert_eq!(portuguese.age(TimeDelta::days(65)), "há 2 meses");
        assert_eq!(english.age(TimeDelta::minutes(90)), "1 hour ago");
    }
}

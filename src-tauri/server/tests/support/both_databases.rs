/// Makes a test for each database out of each function that takes a `Kind`.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(super::Kind::Sqlite) })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(super::Kind::Postgres) })+
        }
    };
}

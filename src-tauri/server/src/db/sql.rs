//! A statement with its values, and the ways to run it.

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Encode, FromRow, Type};

use super::error::DbResult;

/// A statement, and then the values of `$1`, `$2` and so on.
macro_rules! sql {
    ($statement:expr $(, $value:expr)* $(,)?) => { $crate::db::Sql(sqlx::query($statement))$(.bind($value))* };
}
pub(crate) use sql;

/// What a row can be read as, such as a tuple.
pub trait Columns: for<'row> FromRow<'row, AnyRow> + Send + Unpin {}
impl<T: for<'row> FromRow<'row, AnyRow> + Send + Unpin> Columns for T {}

pub struct Sql(pub Query<'static, Any, AnyArguments>);

impl Sql {
    pub fn bind<'value>(self, value: impl Encode<'value, Any> + Type<Any>) -> Self {
        Self(self.0.bind(value))
    }

    pub async fn run(self, db: &mut AnyConnection) -> DbResult<()> {
        self.changes_rows(db).await.map(drop)
    }

    /// Runs it, and tells whether it changed any.
    pub async fn changes_rows(self, db: &mut AnyConnection) -> DbResult<bool> {
        Ok(self.0.execute(db).await?.rows_affected() > 0)
    }

    pub async fn rows<T: Columns>(self, db: &mut AnyConnection) -> DbResult<Vec<T>> {
        Ok(self.0.try_map(|row| T::from_row(&row)).fetch_all(db).await?)
    }

    /// It reads to the end, so that no statement is still under way at the commit.
    pub async fn row<T: Columns>(self, db: &mut AnyConnection) -> DbResult<Option<T>> {
        Ok(self.rows(db).await?.into_iter().next())
    }

    /// The row that it is sure to have.
    pub async fn one<T: Columns>(self, db: &mut AnyConnection) -> DbResult<T> {
        Ok(self.row(db).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn finds_rows(self, db: &mut AnyConnection) -> DbResult<bool> {
        Ok(self.row::<()>(db).await?.is_some())
    }
}

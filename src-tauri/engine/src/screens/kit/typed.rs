//! Reading what a player typed. With a context, `None` means that the player has been told why not.

use super::context::Context;
use crate::levels::{Code, CodeError};
use crate::protocol::{
    Address, AddressError, ClassCodeError, Concern, Invitation, MAX_GRAPHEMES, Nickname, NicknameError,
};
use crate::view::{NoticeCode, Question};

pub fn name(text: &str, cx: &mut Context) -> Option<Nickname> {
    match text.parse() {
        Ok(name) => Some(name),
        Err(NicknameError::Empty) => cx.refuse(NoticeCode::NameEmpty),
        Err(NicknameError::TooLong) => cx.refuse(NoticeCode::NameTooLong.with(MAX_GRAPHEMES)),
        Err(NicknameError::Control(_)) => cx.refuse(NoticeCode::NameControl),
        Err(NicknameError::Direction(_)) => cx.refuse(NoticeCode::NameDirection),
    }
}

/// A name for a server's TOP 5.
pub fn public_name(text: &str, cx: &mut Context) -> Option<Nickname> {
    let name = name(text, cx)?;
    match name.concern() {
        None => Some(name),
        // No filter is always right, and the operator may have allowed it.
        Some(Concern::Rude) => cx.agreed_to(Question::NameWithheld).map(|()| name),
        Some(Concern::Phone) => cx.refuse(NoticeCode::NamePhone),
        Some(Concern::Link) => cx.refuse(NoticeCode::NameLink),
    }
}

/// An empty text is no address, and no fault.
pub fn address(text: &str) -> Result<Option<Address>, NoticeCode> {
    (!text.trim().is_empty()).then(|| text.parse()).transpose().map_err(|error| match error {
        AddressError::Malformed => NoticeCode::AddressMalformed,
        AddressError::Scheme => NoticeCode::AddressScheme,
        AddressError::Credentials => NoticeCode::AddressCredentials,
    })
}

pub fn code(text: &str, cx: &mut Context) -> Option<Code> {
    match text.parse() {
        Ok(code) => Some(code),
        Err(CodeError::Missing) => cx.refuse(NoticeCode::CodeMissing),
        Err(CodeError::Mistyped) => cx.refuse(NoticeCode::CodeMistyped),
        Err(CodeError::Unknown) => cx.refuse(NoticeCode::CodeUnknown),
    }
}

pub fn invitation(text: &str, cx: &mut Context) -> Option<Invitation> {
    match text.parse() {
        Ok(invitation) => Some(invitation),
        Err(ClassCodeError::Missing) => cx.refuse(NoticeCode::ClassCodeMissing),
        Err(ClassCodeError::Mistyped) => cx.refuse(NoticeCode::ClassCodeMistyped),
    }
}

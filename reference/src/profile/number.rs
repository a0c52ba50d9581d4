//! How numbers are written.

use heapspec_spec::Bytes;

use super::flags::Numbers;

impl Numbers {
    /// A whole number with an optional unit (`flags.size`).
    pub(crate) fn size(self, text: &str) -> Option<u64> {
        let hexadecimal = text.strip_prefix("0x").or(text.strip_prefix("0X"));
        let Some(text) = hexadecimal.filter(|_| self >= Self::Hexadecimal) else {
            return text.parse::<Bytes>().ok().map(|size| size.0);
        };
        let (digits, unit) =
            text.split_at(text.find(|c: char| !c.is_ascii_hexdigit()).unwrap_or(text.len()));
        let count = u64::from_str_radix(digits, 16).ok()?;
        count.checked_mul(format!("1{unit}").parse::<Bytes>().ok()?.0)
    }

    /// A size with an optional minus sign.
    pub(crate) fn integer(self, text: &str) -> Option<i128> {
        let (sign, text) = text.strip_prefix('-').map_or((1, text), |text| (-1, text));
        Some(sign * i128::from(self.size(text)?))
    }

    /// `flags.real`
    pub(crate) fn real(self, text: &str) -> Option<f64> {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
        let is_plain = |text: &str| {
            let parts = text.strip_prefix('-').unwrap_or(text).split_once('.');
            parts.is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
        };
        let allowed = match self {
            Self::Decimal => is_plain(text),
            Self::Hexadecimal if text.contains('.') => {
                text.split(['e', 'E']).next().is_some_and(is_plain)
            }
            Self::Hexadecimal => return self.integer(text).map(|integer| integer as f64),
            Self::FreeReals => true,
        };
        text.parse().ok().filter(|real: &f64| allowed && real.is_finite())
    }
}

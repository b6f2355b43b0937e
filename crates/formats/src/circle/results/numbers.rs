//! Figures as a Danish or an English spreadsheet shows them.

use stregen_rules::Money;

use crate::{circle::Figure, evening::spelling::MINUS};

/// `10,50`, `-1,234.50` or `25 kr.`.
pub fn money(text: &str) -> Option<Money> {
    let text = ["kr.", "kr", "dkk", "$", "€", "£", ",-"]
        .iter()
        .fold(text.to_lowercase(), |text, currency| text.replacen(currency, "", 1));
    hundredths(&text).map(|hundredths| Money::from_hundredths(hundredths.into()))
}

/// `+1230`, `−1.230`, `(450)` or `1230,00`.
pub fn whole(text: &str) -> Option<i64> {
    hundredths(text).filter(|hundredths| hundredths % 100 == 0).map(|hundredths| hundredths / 100)
}

/// A mark before exactly three digits parts thousands, and one before one or two begins decimals.
fn hundredths(text: &str) -> Option<i64> {
    let text = text.trim();
    let in_brackets = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let negative = in_brackets.or(text.strip_prefix(MINUS)).or(text.strip_prefix('÷'));
    let text = negative.or(text.strip_prefix('+')).unwrap_or(text).trim();
    let (units, decimals) = match text.rsplit_once(['.', ',']) {
        Some((units, decimals)) if decimals.len() <= 2 => (units, decimals),
        _ => (text, ""),
    };
    let groups: Vec<_> = units.split(['.', ',', ' ', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = match &groups[..] {
        [first, later @ ..] if !later.is_empty() => {
            first.len() <= 3 && !first.starts_with('0') && later.iter().all(|it| it.len() == 3)
        }
        _ => true,
    };
    let digits = format!("{}{decimals:0<2}", groups.concat());
    if !is_grouped || groups.contains(&"") || !digits.bytes().all(|it| it.is_ascii_digit()) {
        return None;
    }
    let size = digits.parse().ok().filter(|&size: &i64| size <= Figure::MAX)?;
    Some(if negative.is_some() { -size } else { size })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_in_both_languages() {
        for text in
            ["-1230", "−1.230", "-1,230", "- 1 230", "(1230)", "-1.230,00", "-1230.0", "÷1230"]
        {
            assert_eq!(whole(text), Some(-1230), "{text}");
        }
        for text in ["12,5", "12o", "1.2.3", "12 30", "0,500", "--5", "+", "1e3", "#REF!", "5%"] {
            assert_eq!(whole(text), None, "{text}");
        }
        for text in ["-1.234,50 kr.", "-$1,234.50", "kr. -1234,5"] {
            assert_eq!(money(text), Some(Money::from_hundredths(-123_450)), "{text}");
        }
    }
}

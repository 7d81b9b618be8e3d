//! Finds what the user probably meant.

/// The candidate that is spelt most like `word`.
pub(crate) fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> &'a str {
    let word: String = word.to_lowercase().chars().take(100).collect();
    let likeness = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        // Edits judge slips of the finger well, and shared pairs of letters a word left out.
        strsim::normalized_damerau_levenshtein(&word, &candidate)
            + strsim::sorensen_dice(&word, &candidate)
    };
    candidates.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}

/// The nearest of `keys`, if `word` is that with a slip of the finger or with parts left out.
/// Anything else is more likely a key that vksan does not know.
pub(crate) fn meant<'a>(word: &str, keys: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let is_like = |key: &&str| {
        word.len() <= key.len() + 2 && strsim::damerau_levenshtein(word, key) <= 2
            || word.split('_').all(|part| key.contains(part))
    };
    Some(nearest(word, keys.into_iter().filter(is_like))).filter(|key| !key.is_empty())
}

/// The one of `choices` that `word` is, in any letter case.
pub(crate) fn choose<'a>(word: &str, choices: &[&'a str]) -> Result<&'a str, String> {
    choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(word)).ok_or_else(|| {
        format!("`{word}` is not known; did you mean `{}`?", nearest(word, choices.iter().copied()))
    })
}

use serde_json::{Value, json};

use super::Stop;
use super::output::Output;
use crate::notation::Limits;
use crate::notation::dominoes::read_games;
use crate::rules::dominoes::{Illegal, Join, Reason, Tile, Verdict, judge};
use crate::wording::{Words, say};

pub(super) fn judge_games(output: &mut Output, text: &str) -> Result<(), Stop> {
    for tiles in read_games(text, output.options.lines, Limits::CHECK.tiles) {
        let tiles = tiles?;
        let verdict = judge(&tiles);
        output.verdict(
            verdict.illegal.is_none(),
            None,
            || json(&tiles, &verdict),
            |words| explain(words, &tiles, &verdict),
        )?;
    }
    Ok(())
}

fn json(tiles: &[Tile], verdict: &Verdict) -> Value {
    let illegal = |Illegal { position, reason, because, .. }: &Illegal| {
        let reason = if matches!(reason, Reason::Duplicate { .. }) { "duplicate" } else { "no_open_end" };
        json!({ "position": position + 1, "reason": reason, "because": Vec::from_iter(because.iter().map(|tile| tile + 1)) })
    };
    let join =
        |join: &Option<Join>| json!({ "on": join.map(|join| join.on + 1), "by": join.map(|join| join.by) });
    json!({
        "tiles": tiles.len(),
        "illegal": verdict.illegal.as_ref().map(illegal),
        "placement": Vec::from_iter(verdict.placement.iter().map(join)),
        "can_open": verdict.can_open,
    })
}

fn explain(words: &Words, tiles: &[Tile], verdict: &Verdict) -> String {
    match &verdict.illegal {
        Some(illegal) => {
            format!("{} {}", say!(words, "illegal-word"), words.illegal_at(tiles, illegal))
        }
        None => {
            format!("{} {}", say!(words, "all-laid", count = tiles.len()), words.can_open(&verdict.can_open))
        }
    }
}

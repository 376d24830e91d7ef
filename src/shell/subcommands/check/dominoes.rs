use std::cell::LazyCell;

use clap::{Arg, ArgAction, ArgMatches};
use serde::Serialize;

use super::output::Output;
use super::{Abort, Check};
use crate::notation::dominoes::{Options, TypedGame, read_games};
use crate::notation::{Limits, unreadable_as};
use crate::rules::dominoes::{Illegal, Join, Reason, Tile, Verdict, can_be_laid, judge};
use crate::wording::{Words, say};

impl Check for TypedGame {
    fn reading_flags(words: &Words) -> Vec<Arg> {
        vec![Arg::new("lines").long("lines").help(say!(words, "cli-lines")).action(ArgAction::SetTrue)]
    }

    fn read_options(flags: &ArgMatches) -> Options {
        Options { lines: flags.get_flag("lines") }
    }

    fn judge(output: &mut Output, text: &str) -> Result<(), Abort> {
        for game in read_games(text, Self::read_options(&output.options.flags).lines, Limits::CHECK.tiles) {
            let game = game.map_err(|error| Abort::Puzzles(unreadable_as::<Self>(text, error)))?;
            // The placement takes longer than the verdict of a short game, so it is worked out only to be
            // shown.
            let verdict = LazyCell::new(|| judge(&game.tiles));
            let is_shown = output.options.json || output.options.explain;
            let is_legal =
                if is_shown { verdict.illegal.is_none() } else { can_be_laid(game.tiles.iter().copied()) };
            let explain = |words: &Words| {
                let sentences =
                    [Some(words.why_game(&game.tiles, &verdict)), words.lines_hint(&game, &verdict)];
                Vec::from_iter(sentences.into_iter().flatten()).join(" ")
            };
            output.verdict(is_legal, || json(&game.tiles, &verdict), explain)?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Fields<'a> {
    tiles: usize,
    illegal: Option<IllegalFields>,
    placement: Vec<JoinFields>,
    can_open: &'a [u128],
}

#[derive(Serialize)]
struct IllegalFields {
    position: usize,
    reason: &'static str,
    because: Vec<usize>,
}

#[derive(Serialize)]
struct JoinFields {
    on: Option<usize>,
    by: Option<u128>,
}

fn json<'a>(tiles: &[Tile], verdict: &'a Verdict) -> Fields<'a> {
    let illegal = |Illegal { position, reason, because, .. }: &Illegal| IllegalFields {
        position: position + 1,
        reason: if matches!(reason, Reason::Duplicate { .. }) { "duplicate" } else { "no_open_end" },
        because: because.iter().map(|tile| tile + 1).collect(),
    };
    let join =
        |join: &Option<Join>| JoinFields { on: join.map(|join| join.on + 1), by: join.map(|join| join.by) };
    Fields {
        tiles: tiles.len(),
        illegal: verdict.illegal.as_ref().map(illegal),
        placement: verdict.placement.iter().map(join).collect(),
        can_open: &verdict.can_open,
    }
}

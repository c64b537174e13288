//! Our times beside the peers', as ratios.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::operations::{Operation, Suite, measure};
use crate::timing::Microseconds;
use crate::{data, peers};

/// How to read what [`print()`] writes.
pub const LEGEND: &str = "\
Times are lower deciles of interleaved 2 ms batches; a ratio is our time over the peer's.
A peer that is `run` gave our value and was timed in this process. A `baseline` is a stated time,
scaled by blst's BLS12-381 pairing in the same batches. Targets were set on an AMD Zen 3.
Our operations take constant time, but for MSM; peers other than blst may not.";

/// Times each operation of a curve for `duration`, and prints its lines as soon as it has them.
pub fn print(curve: &str, suite: &mut Suite, duration: Duration) -> Result<()> {
    let mut peers = peers::all(curve, &suite.operands);
    println!("\n{}", line([curve, "ours", "peer", "", "theirs", "ratio", "target"]));
    for ours in &mut suite.operations {
        let mut rivals = agreeing(curve, ours, &mut peers)?;
        let mut baselines = data::figures(data::BASELINES, curve, ours.name);
        baselines.retain(|baseline| rivals.iter().all(|(library, _)| *library != baseline.library));

        let mut yardstick = peers::yardstick();
        let mut rows = vec![&mut *ours];
        rows.extend(rivals.iter_mut().map(|(_, operation)| &mut **operation));
        rows.extend((!baselines.is_empty()).then_some(&mut yardstick));
        let times = measure(&mut rows, duration);

        let scale = times[times.len() - 1].0 / data::stated_yardstick();
        let run = rivals.iter().zip(&times[1..]).map(|((library, _), time)| (*library, "run", *time));
        let stated = baselines.iter().map(|stated| (stated.library, "baseline", Microseconds(stated.value * scale)));
        print_row(curve, ours.name, times[0], &run.chain(stated).collect::<Vec<_>>());
    }
    Ok(())
}

/// The peers' versions of an operation. One that computes something else is an error.
fn agreeing<'a>(
    curve: &str,
    ours: &Operation,
    peers: &'a mut [peers::Peer],
) -> Result<Vec<(&'static str, &'a mut Operation)>> {
    let mut rivals = Vec::new();
    for peer in peers {
        if let Some(theirs) = peer.operations.iter_mut().find(|theirs| theirs.name == ours.name) {
            ensure!(theirs.value == ours.value, "{} gives another value for {} on {curve}", peer.library, ours.name);
            rivals.push((peer.library, theirs));
        }
    }
    Ok(rivals)
}

fn print_row(curve: &str, operation: &str, ours: Microseconds, peers: &[(&str, &str, Microseconds)]) {
    let targets = data::figures(data::TARGETS, curve, operation);
    let mut heading = [format!("  {operation}"), ours.to_string()];
    if peers.is_empty() {
        println!("{}", line([&heading[0], &heading[1], "", "", "", "", ""]));
    }
    for &(library, source, theirs) in peers {
        let ratio = ours.0 / theirs.0;
        let target =
            targets.iter().find(|target| target.library == library && target.remark == curvegen_runtime::backend());
        let verdict = target.map_or_else(String::new, |target| {
            format!("{:.2} {}", target.value, if ratio <= target.value { "met" } else { "missed" })
        });
        let [name, time] = std::mem::take(&mut heading);
        println!("{}", line([&name, &time, library, source, &theirs.to_string(), &format!("{ratio:.3}"), &verdict]));
    }
}

fn line([name, ours, library, source, theirs, ratio, target]: [&str; 7]) -> String {
    format!("{name:<19}{ours:>10}   {library:<21}{source:<9}{theirs:>10}{ratio:>8}   {target}").trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_peer_computes_what_we_do() -> Result<()> {
        for (curve, suite) in crate::CURVES {
            let suite = suite(1 << 12);
            let mut peers = peers::all(curve, &suite.operands);
            let mut matched = 0;
            for ours in &suite.operations {
                matched += agreeing(curve, ours, &mut peers)?.len();
            }
            assert_eq!(matched, peers.iter().map(|peer| peer.operations.len()).sum(), "a peer's row has no match");
        }
        Ok(())
    }

    #[test]
    fn a_peer_with_another_value_is_refused() {
        let constant = |value: u8| Operation::new("pairing", value, |value| *value, crate::operations::numbers);
        let mut peers = [peers::Peer { library: "peer", operations: vec![constant(1)] }];
        assert!(agreeing("curve", &constant(1), &mut peers).is_ok());
        assert!(agreeing("curve", &constant(2), &mut peers).is_err());
    }
}

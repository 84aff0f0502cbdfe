//! Random sequences of calls, against an implementation that is slow and obvious.

use proptest::prelude::*;
use v4_gameplay::{
    Attribute, Cell, Definitions, Effect, Expiry, Op, Pawn, Receipt, Seconds, Stacking, StatBlock,
    Tag, Timer,
};

const CELLS: [Cell; 2] = [Cell::new("Left"), Cell::new("Right")];
const BASES: [f64; 2] = [100.0, 40.0];
const MAX: f64 = 400.0;
const OPS: [Op; 6] = [Op::Add, Op::Multiply, Op::Divide, Op::Compound, Op::Final, Op::Override];
const MARK: Tag = Tag::new("Mark");

/// One effect on the one attribute. Times are ticks, and 0 means none.
#[derive(Clone, Debug)]
struct Rule {
    op: Op,
    amount: f32,
    lasts: u32,
    period: u32,
    cell: Option<usize>,
    stacking: Option<(u32, Timer, Expiry)>,
    /// It grants the mark, or else is suspended by it.
    grants: Option<bool>,
}

#[derive(Clone, Debug)]
struct Stack {
    receipt: usize,
    rule: usize,
    left: u32,
    to_pulse: u32,
    /// What it has absorbed.
    worn: f64,
}

#[derive(Clone, Debug)]
struct Model {
    cell: usize,
    base: f64,
    stacks: Vec<Stack>,
}

fn combine(base: f64, amounts: &[(Op, f64)]) -> f64 {
    let of = |op| amounts.iter().filter(move |(own, _)| *own == op).map(|(_, amount)| *amount);
    let bonus = |op| 1.0 + of(op).map(|amount| amount - 1.0).sum::<f64>();
    let scaled =
        (base + of(Op::Add).sum::<f64>()) * bonus(Op::Multiply).max(0.0) / bonus(Op::Divide);
    let value = scaled * of(Op::Compound).product::<f64>() + of(Op::Final).sum::<f64>();
    of(Op::Override).next().unwrap_or(value).clamp(0.0, MAX)
}

impl Model {
    fn is_marked(&self, rules: &[Rule]) -> bool {
        self.stacks.iter().any(|stack| rules[stack.rule].grants == Some(true))
    }

    /// The stacks that modify the value now, by index, the oldest first.
    fn modifying(&self, rules: &[Rule]) -> Vec<usize> {
        let counts = |rule: &Rule| {
            rule.period == 0 && !(rule.grants == Some(false) && self.is_marked(rules))
        };
        let mut all = Vec::from_iter(
            (0..self.stacks.len()).filter(|at| counts(&rules[self.stacks[*at].rule])),
        );
        all.sort_by_key(|at| self.stacks[*at].receipt);
        all
    }

    fn current(&self, rules: &[Rule]) -> f64 {
        let stacks = self.modifying(rules).into_iter().map(|at| &self.stacks[at]);
        let amount = |stack: &Stack| {
            (rules[stack.rule].op, f64::from(rules[stack.rule].amount) - stack.worn)
        };
        combine(self.base, &Vec::from_iter(stacks.map(amount)))
    }

    fn write(&mut self, rules: &[Rule], rule: &Rule) {
        let mut amount = f64::from(rule.amount);
        for at in self.modifying(rules) {
            let (stack, is_loss) = (&mut self.stacks[at], matches!(rule.op, Op::Add | Op::Final));
            if is_loss && rules[stack.rule].op == Op::Add {
                let taken =
                    (f64::from(rules[stack.rule].amount) - stack.worn).min(-amount).max(0.0);
                (stack.worn, amount) = (stack.worn + taken, amount + taken);
            }
        }
        self.base = combine(self.base, &[(rule.op, amount)]);
    }

    /// `None` if it is refused, and otherwise whether it gave a receipt.
    fn apply(&mut self, rules: &[Rule], at: usize, receipt: usize) -> Option<bool> {
        let rule = &rules[at];
        if rule.cell.is_some_and(|cell| cell != self.cell) {
            return None;
        } else if rule.lasts == 0 {
            self.write(rules, rule);
            return Some(false);
        }
        let mut new =
            Stack { receipt, rule: at, left: rule.lasts, to_pulse: rule.period, worn: 0.0 };
        let mut others: Vec<_> = self.stacks.iter_mut().filter(|stack| stack.rule == at).collect();
        if let (Some((limit, timer, _)), Some(first)) = (rule.stacking, others.first()) {
            new.to_pulse = first.to_pulse;
            new.left = match timer {
                Timer::Keep => first.left,
                Timer::Extend => first.left + rule.lasts,
                _ => rule.lasts,
            };
            others.iter_mut().for_each(|stack| stack.left = new.left);
            if others.len() as u32 >= limit {
                // The first is made whole, and if that changes it, it becomes the newest.
                let first = self.stacks.iter().position(|stack| stack.rule == at)?;
                if std::mem::take(&mut self.stacks[first].worn) > 0.0 {
                    self.stacks[first..].rotate_left(1);
                }
                return Some(false);
            }
        }
        self.stacks.push(new);
        Some(true)
    }

    fn tick(&mut self, rules: &[Rule]) {
        let is_marked = self.is_marked(rules);
        for at in 0..self.stacks.len() {
            let stack = &mut self.stacks[at];
            let rule = &rules[stack.rule];
            stack.left -= 1;
            if rule.period > 0 && !(rule.grants == Some(false) && is_marked) {
                stack.to_pulse -= 1;
                if stack.to_pulse == 0 {
                    stack.to_pulse = rule.period;
                    self.write(rules, rule);
                }
            }
        }
        while let Some(at) = self.stacks.iter().position(|stack| stack.left == 0) {
            let ended = self.stacks.remove(at).rule;
            if matches!(rules[ended].stacking, Some((_, _, Expiry::OneByOne))) {
                self.stacks
                    .iter_mut()
                    .filter(|stack| stack.rule == ended)
                    .for_each(|stack| stack.left = rules[ended].lasts);
            }
        }
    }
}

fn definitions(rules: &[Rule]) -> Definitions {
    let mut builder = Definitions::builder();
    for (cell, base) in CELLS.into_iter().zip(BASES) {
        let value = Attribute::new(base as f32).min(0.0).max(MAX as f32);
        builder =
            builder.stat_block(cell.name(), StatBlock::new().cell(cell).attribute("Value", value));
    }
    for (at, rule) in rules.iter().enumerate() {
        let mut effect = if rule.lasts == 0 {
            Effect::instant()
        } else {
            Effect::lasts(rule.lasts as f32 / 60.0)
        };
        effect = rule
            .cell
            .into_iter()
            .fold(effect.modify("Value", rule.op, rule.amount), |it, cell| it.cell(CELLS[cell]));
        if rule.lasts > 0 {
            effect = (rule.period > 0)
                .then_some(Seconds(rule.period as f32 / 60.0))
                .into_iter()
                .fold(effect, Effect::period);
            effect = rule
                .stacking
                .map(|(limit, timer, expiry)| Stacking::up_to(limit).timer(timer).expiry(expiry))
                .into_iter()
                .fold(effect, Effect::stacking);
            effect = rule.grants.into_iter().fold(effect, |it, grants| {
                if grants { it.grants_tags(MARK) } else { it.suspended_by(MARK) }
            });
        }
        builder = builder.effect(&format!("E{at}"), effect);
    }
    builder.build().expect("valid")
}

fn rule() -> impl Strategy<Value = Rule> {
    let stacking = (
        1..4_u32,
        prop::sample::select(&[Timer::Refresh, Timer::Keep, Timer::Extend]),
        prop::sample::select(&[Expiry::All, Expiry::OneByOne]),
    );
    let parts = (
        0..9_usize,
        -8..9_i8,
        0..12_u32,
        -6..4_i32,
        prop::option::of(0..2_usize),
        prop::option::of(stacking),
        any::<Option<bool>>(),
    );
    parts.prop_map(|(op, size, lasts, period, cell, stacking, grants)| {
        let (op, size) = (OPS[op % 6], f32::from(size));
        let amount = match op {
            Op::Add | Op::Final => 5.0 * size,
            Op::Override => 30.0 * size.abs(),
            Op::Divide => 1.0 + size.abs() / 8.0,
            _ => 1.0 + size / 16.0,
        };
        Rule { op, amount, lasts, period: lasts.min(period.max(0) as u32), cell, stacking, grants }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: proptest::test_runner::RngSeed::Fixed(4),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_pawn_agrees_with_the_model(
        rules in prop::collection::vec(rule(), 6),
        calls in prop::collection::vec((0..20_u8, 0..600_usize), 120),
    ) {
        let defs = definitions(&rules);
        let (mut pawn, mut receipts) = (Pawn::new(&defs, 0, "Left").unwrap(), Vec::<Receipt<u32>>::new());
        let mut model = Model { cell: 0, base: BASES[0], stacks: Vec::new() };
        let mut history = Vec::new();
        for (call, pick) in calls {
            history.push((serde_json::to_string(&pawn).unwrap(), model.clone(), receipts.clone()));
            match call {
                0..8 => {
                    let applied = pawn.apply(&defs, &*format!("E{}", pick % 6)).ok();
                    prop_assert_eq!(applied.map(|receipt| receipt.is_some()), model.apply(&rules, pick % 6, receipts.len()));
                    receipts.extend(applied.flatten());
                }
                8..11 if !receipts.is_empty() => {
                    let (receipt, before) = (receipts.len() - 1 - pick % receipts.len().min(6), model.stacks.len());
                    model.stacks.retain(|stack| stack.receipt != receipt);
                    prop_assert_eq!(pawn.revoke(&defs, receipts[receipt]), model.stacks.len() < before);
                }
                11 => {
                    (model.cell, model.base) = (1 - model.cell, BASES[1 - model.cell]);
                    model.stacks.retain(|stack| rules[stack.rule].cell.is_none());
                    pawn.switch_cell(&defs, CELLS[model.cell]).unwrap();
                }
                12 => {
                    let saved;
                    (saved, model, receipts) = history[pick % history.len()].clone();
                    pawn = serde_json::from_str::<Pawn>(&saved).unwrap().restore(&defs).unwrap();
                }
                _ => {
                    pawn.step(&defs).for_each(drop);
                    model.tick(&rules);
                }
            }
            for (real, expected) in [(pawn.base("Value"), model.base), (pawn.get("Value"), model.current(&rules))] {
                prop_assert!((f64::from(real.unwrap()) - expected).abs() < 0.01, "{real:?} is not {expected}");
            }
            prop_assert_eq!(pawn.clone().restore(&defs), Ok(pawn.clone()));
            prop_assert_eq!((pawn.effects().len(), pawn.tags().has(&MARK)), (model.stacks.len(), model.is_marked(&rules)));
        }
    }
}

//! Moves a requirement on a computed value to the instructions on which that value has an effect.

use smallvec::SmallVec;

use super::ShaderState;
use crate::analysis::{Effect, Premise, Uses};
use crate::guard::{Expr, Node};
use crate::module::Instruction;

/// With more effects than this, one test where the value is made is the lesser cost.
const MAX_PLACES: usize = 4;

/// Built when it is first needed.
#[derive(Default)]
pub(crate) struct Deferral<'a>(Option<Uses<'a>>);

impl<'a> Deferral<'a> {
    /// Word offsets, and what must hold at each, given that `lanes` say which components of the
    /// result of `instruction` are good. `None` if it is as well to ask at the instruction itself.
    pub fn places(
        &mut self,
        shader: &mut ShaderState<'a>,
        instruction: &Instruction,
        lanes: &[Expr],
    ) -> Option<SmallVec<[(u32, Expr); MAX_PLACES]>> {
        let context = shader.context;
        let uses = self.0.get_or_insert_with(|| Uses::new(context, &shader.ranges().locals));
        let block_end = shader.block?.body.last()?.word_offset;
        let mut places = SmallVec::<[(u32, Expr); MAX_PLACES]>::new();
        for (lane, &is_good) in (0..).zip(lanes) {
            if is_good == Expr::TRUE {
                continue;
            }
            let mut effects = uses.effects(context, instruction.id, lane)?;
            let is_sure = |effect: &Effect<'_>| {
                effect.premises.is_empty() && effect.at.word_offset <= block_end
            };
            if effects.iter().any(is_sure) {
                effects = vec![Effect { at: instruction, premises: SmallVec::new() }];
            }
            for Effect { at, premises } in effects {
                let holds = premises.into_iter().fold(is_good, |holds, premise| {
                    let is_unmet = is_unmet(shader, premise);
                    shader.exprs.or(holds, is_unmet)
                });
                match places.iter_mut().find(|(offset, _)| *offset == at.word_offset) {
                    Some((_, all)) => *all = shader.exprs.and(*all, holds),
                    None => places.push((at.word_offset, holds)),
                }
            }
        }
        (places.len() <= MAX_PLACES).then_some(places)
    }
}

fn is_unmet(shader: &mut ShaderState<'_>, (condition, component, truth): Premise) -> Expr {
    let is_true = match shader.shape(condition).is_some_and(|shape| shape.count > 1) {
        true => {
            let [bit, _] = shader.halves(condition, component);
            shader.exprs.less(0, bit)
        }
        false => shader.exprs.make(Node::Plain(condition)),
    };
    if truth { shader.exprs.not(is_true) } else { is_true }
}

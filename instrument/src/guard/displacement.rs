//! Finds what a shader reads from the eight bytes of push constants that the address of its record replaces.
//!
//! If it reads any, the record holds a copy of all push constants, and the shader reads that instead.

use spirv::{Capability, Op, StorageClass};

use super::replaceable;
use crate::Error;
use crate::analysis::{Context, Mentions, Resource};
use crate::model::{Index, Model, Source, Word};
use crate::module::Id;

#[derive(Default)]
pub(crate) struct Displacement {
    /// Variables that must be read from the copy, each with its offset in it.
    pub variables: Vec<(Id, u32)>,
    /// The places of the mappings that must take their index or their address from the copy.
    pub mappings: Vec<usize>,
}

impl Displacement {
    pub fn is_none(&self) -> bool {
        self.variables.is_empty() && self.mappings.is_empty()
    }

    /// `is_checked` says that the shader reads the address itself.
    pub fn new(
        context: Context<'_>,
        resources: &[Resource],
        model: &Model,
        is_checked: bool,
    ) -> Result<Self, Error> {
        let (globals, used) = (context.globals, Mentions::new(context));
        let reaches = |ty: Id, offset: u32| {
            let end = context.size_of(ty).map(|size| size + u64::from(offset));
            offset < model.address_offset + 8
                && end.is_none_or(|end| end > model.address_offset.into())
        };
        // Under descriptor buffers the address becomes a member of the shader's own block.
        let needs_own_block = is_checked
            && model.heaps().is_none()
            && replaceable(context, model.address_offset).is_none();
        let blocks = globals.variables(StorageClass::PushConstant).filter(|variable| {
            used.has(variable.id)
                && (needs_own_block || reaches(globals.variable_type(variable), 0))
        });
        let mut displacement =
            Self { variables: blocks.map(|block| (block.id, 0)).collect(), ..Self::default() };
        let is_mapped = |it: &&Resource| it.heap.is_none() && used.has(it.variable);
        for resource in resources.iter().filter(is_mapped) {
            let Some(heaps) = model.heaps() else { break };
            for (place, mapping) in heaps.mappings_of(globals, resource) {
                let lost = |word| model.displaces(word);
                let indices = match mapping.source {
                    Source::Heap { own, sampler, is_packed } => {
                        let is_combined = globals.op_of(resource.element) == Op::TypeSampledImage;
                        let sampler = sampler.filter(|_| is_combined && !is_packed);
                        [own.index, sampler.map_or(Index::None, |at| at.index)]
                    }
                    Source::Data(Word::Push(offset)) if reaches(resource.element, offset) => {
                        displacement.variables.push((resource.variable, offset));
                        continue;
                    }
                    Source::Address(word) => [Index::Word(word), Index::None],
                    Source::HeapData(_, word) | Source::IndirectAddress(word, _) => {
                        [Index::Indirect(word, 0), Index::None]
                    }
                    Source::Data(_) | Source::Unknown => continue,
                };
                for index in indices {
                    match index {
                        Index::Word(word) if lost(word) => displacement.mappings.push(place),
                        // These have no form with one more indirection.
                        Index::Indirect(word, _) | Index::IndirectArray(word, _) if lost(word) => {
                            return Err(Error::PushConstantsFull);
                        }
                        _ => {}
                    }
                }
            }
        }
        displacement.mappings.sort();
        displacement.mappings.dedup();
        let can_move =
            displacement.variables.iter().all(|&(variable, _)| can_move(context, variable));
        match displacement.is_none() || (model.may_displace && can_move) {
            true => Ok(displacement),
            false => Err(Error::PushConstantsFull),
        }
    }
}

/// Narrow numbers need another capability in a buffer than among push constants.
fn can_move(context: Context<'_>, variable: Id) -> bool {
    use Capability::{
        StorageBuffer8BitAccess, StorageBuffer16BitAccess, StoragePushConstant8,
        StoragePushConstant16, UniformAndStorageBuffer8BitAccess,
        UniformAndStorageBuffer16BitAccess,
    };
    let has = |capability| context.globals.has_capability(capability);
    let narrow = [
        (StoragePushConstant8, [StorageBuffer8BitAccess, UniformAndStorageBuffer8BitAccess]),
        (StoragePushConstant16, [StorageBuffer16BitAccess, UniformAndStorageBuffer16BitAccess]),
    ];
    context.class_of(variable) != Some(StorageClass::PushConstant)
        || narrow.into_iter().all(|(pushed, stored)| !has(pushed) || stored.into_iter().any(has))
}

//! Shader objects, and their binaries.

use std::sync::Arc;

use super::layouts::{self, KnownSets};
use super::stages;
use crate::context::kept::KeptObject;
use crate::descriptors::pipeline_layout::{ExtendedLayoutInfo, PipelineLayout};
use crate::device::{Device, ShaderObject};
use crate::ffi::deep_copy::DeepCopy;
use crate::ffi::vk::Handle;
use crate::ffi::*;
use crate::shaders::fallback::Fallback;
use crate::shaders::forms::{Form, Forms, Recipe};
use crate::shaders::mappings::{self, Mapping};
use crate::shaders::preparation::{self, Prepared, Request};
use crate::shaders::program::{Program, ProgramObject};
use crate::shaders::saved_mappings::SavedMappings;
use crate::shaders::shader::Code;
use crate::shaders::shader_binary::ShaderSource;

type Info = Valid<vk::ShaderCreateInfoEXT<'static>>;

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    hooks.around(create_shaders);
    hooks.before(|device, call: &Valid<DestroyShaderEXT>| {
        device.poll();
        device.driver.debug.forget(call.shader);
        if let Some(unchecked_handle) = device
            .shader_objects
            .remove(call.shader)
            .and_then(|own| own.program.object.fallback.unchecked_handle)
        {
            // SAFETY: it was made with the same callbacks, and is used only where the shader is.
            unsafe {
                device.driver.next.destroy_shader_ext(
                    call.device,
                    Handle::from_raw(unchecked_handle),
                    call.p_allocator,
                )
            };
        }
    });
    hooks.around(get_binary);
}

/// All that one changed create info points to.
struct ShaderDraft {
    source: Option<ShaderSource>,
    entries: Vec<vk::SpecializationMapEntry>,
    /// Shader objects have no layout of their own, and one is needed to bind through.
    layout: Arc<PipelineLayout>,
    /// `None` under heaps.
    extended: Option<ExtendedLayoutInfo>,
    /// Under heaps: the mappings for its own code, and those for the instrumented code.
    mappings: Option<[Vec<Mapping>; 2]>,
    /// The instrumented code, or why it runs unchecked.
    prepared: Result<Prepared, &'static str>,
}

/// `None` for a binary that is not vksan's own and whole. The driver refuses a damaged one, so the
/// first null handle of a batch shows which it is.
fn source_of(info: &Info) -> Option<ShaderSource> {
    if info.code_type != vk::ShaderCodeTypeEXT::SPIRV {
        return ShaderSource::from_binary(info.code())
            .filter(|own| own.mappings.restored().is_some());
    }
    let (entries, data) = stages::constants(info.specialization_info());
    Some(ShaderSource {
        words: info.code().as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)).collect(),
        entry_point: info.name().into(),
        constants: entries.iter().map(|one| (one.constant_id, one.offset, one.size)).collect(),
        data: data.to_vec(),
        // SAFETY: they are the call's.
        mappings: unsafe { SavedMappings::new(&mappings::given(info.chain())) },
    })
}

fn sets_of(device: &Device, info: &Info) -> KnownSets {
    // SAFETY: only its elements may be null.
    layouts::known(device, unsafe { info.set_layouts() })
}

impl ShaderDraft {
    fn new(
        device: &Device,
        (info, source): (&Info, Option<ShaderSource>),
        sets: KnownSets,
        (form, is_again): (Form, bool),
    ) -> Result<Self, vk::Result> {
        let constants = source.iter().flat_map(|source| &source.constants);
        let entries: Vec<_> = constants
            .map(|&(constant_id, offset, size)| vk::SpecializationMapEntry {
                constant_id,
                offset,
                size,
            })
            .collect();
        let (has, ranges) = (|flag| info.flags.contains(flag), info.push_constant_ranges());
        let extended = (!has(vk::SHADER_CREATE_DESCRIPTOR_HEAP_BIT_EXT))
            .then(|| layouts::extend(device, Default::default(), sets, ranges));
        let layout = match &extended {
            Some(extended) => {
                Arc::new(extended.create(&device.driver, Chain::default(), |_| None)?)
            }
            None => device.heap_layout.clone(),
        };
        // A driver's binary would have its mappings in it.
        let saved = source.as_ref().filter(|_| info.code_type != vk::ShaderCodeTypeEXT::SPIRV);
        let given = saved
            .and_then(|source| source.mappings.restored())
            .unwrap_or_else(|| mappings::given(info.chain()));
        let model = stages::model(device, &layout, false, (info.chain(), &given));
        let prepared = match &source {
            None => Err("they come from binaries that were made without vksan"),
            Some(_) if has(vk::SHADER_CREATE_64_BIT_INDEXING_BIT_EXT) => Err(stages::WIDE_INDEXING),
            Some(_) if device.driver.capabilities.protected_queues => Err(stages::PROTECTED),
            Some(source) => model.and_then(|model| {
                let code = Code::new(source.words.clone(), stages::is_marked(info.chain()));
                if info.stage == vk::ShaderStageFlags::TASK_EXT && !code.has_payload() {
                    let what =
                        "whether a mesh shader uses a payload that its task shader object lacks";
                    device.driver.leave_out(vksan_instrument::Check::Mesh, what);
                }
                stages::prepare(
                    device,
                    Request {
                        code,
                        stage: info.stage,
                        entry_point: source.entry_point.to_string_lossy().into_owned(),
                        name: stages::chained_name(info.chain()),
                        specialization: stages::specialization((&entries, &source.data)),
                        model,
                        layout: &layout,
                        robust: preparation::robustness(&device.driver, None),
                        skipped_geometry: Default::default(),
                        allow_early_fragment_tests: false,
                        lacks_payload: info
                            .flags
                            .contains(vk::ShaderCreateFlagsEXT::NO_TASK_SHADER),
                        form,
                        is_again,
                    },
                )
            }),
        };
        let changed =
            prepared.as_ref().map_or(Vec::new(), |own| own.mappings.applied(given.clone()));
        let mappings = layout.is_for_heaps.then_some([given, changed]);
        Ok(Self { source, entries, layout, extended, mappings, prepared })
    }

    fn instrumented_code(&self) -> Option<&[u32]> {
        self.prepared.as_ref().ok()?.code.as_deref()
    }

    fn needs_fallback(&self, info: &vk::ShaderCreateInfoEXT<'_>) -> bool {
        let is_part = info.stage != vk::ShaderStageFlags::COMPUTE
            || info.flags.contains(vk::SHADER_CREATE_INDIRECT_BINDABLE_BIT_EXT);
        let checked = self.prepared.as_ref().ok().and_then(|own| own.checked.as_ref());
        checked.is_some_and(|own| is_part && own.is_addressed && self.layout.shares_address())
    }

    /// The program of `object`, whose findings name `owner`.
    fn into_program(
        self,
        device: &Device,
        owner: vk::ShaderEXT,
        mut object: ProgramObject,
    ) -> Arc<Program> {
        let prepared = (self.prepared.inspect_err(|why| stages::unchecked(device, why)))
            .unwrap_or(Prepared { blocks_address: true, ..Prepared::default() });
        object.fallback.blocks_address = prepared.blocks_address;
        object.assumed.extend(prepared.assumed);
        Program::of_object(
            self.layout,
            prepared.checked.map(|checked| (checked, owner.into())),
            object,
        )
    }

    fn specialization(&self) -> vk::SpecializationInfo<'_> {
        let data = self.source.as_ref().map_or(&[][..], |source| &source.data);
        vk::SpecializationInfo::default().map_entries(&self.entries).data(data)
    }

    /// The create info for the driver. `chain` gets what it points to.
    fn apply<'a>(
        &'a self,
        (given, chain): (&'a Info, &mut Option<ChainCopy<'a>>),
        specialization: &'a vk::SpecializationInfo<'a>,
        is_unchecked: bool,
    ) -> vk::ShaderCreateInfoEXT<'a> {
        let mut info = given.raw();
        if let Some(source) = &self.source {
            let instrumented = self.instrumented_code().filter(|_| !is_unchecked);
            let words = instrumented.unwrap_or(&source.words);
            info = info
                .code_type(vk::ShaderCodeTypeEXT::SPIRV)
                .name(&source.entry_point)
                .specialization_info(specialization);
            (info.p_code, info.code_size) = (words.as_ptr().cast(), words.len() * 4);
            if let Some(lists) = &self.mappings {
                let list = &lists[usize::from(instrumented.is_some())];
                info.p_next = chain.insert(mappings::replaced(given.chain(), list)).head();
            }
        }
        match &self.extended {
            Some(extended) => {
                info.set_layouts(&extended.handles).push_constant_ranges(&extended.ranges)
            }
            None => info,
        }
    }
}

/// Has the driver create the shaders of `drafts`, or with `is_unchecked` those of the application.
/// There is a handle for each, if only a null one, whatever the result.
fn create(
    device: &Device,
    (drafts, infos): (&[ShaderDraft], &[&Info]),
    is_unchecked: bool,
    allocator: Option<&vk::AllocationCallbacks<'static>>,
) -> (vk::Result, Vec<vk::ShaderEXT>) {
    let specializations = Vec::from_iter(drafts.iter().map(ShaderDraft::specialization));
    let mut chains = Vec::from_iter(drafts.iter().map(|_| None));
    let all = drafts.iter().zip(infos.iter().copied().zip(&mut chains)).zip(&specializations);
    let changed =
        Vec::from_iter(all.map(|((draft, info), values)| draft.apply(info, values, is_unchecked)));
    let (driver, mut shaders) = (&device.driver, vec![vk::ShaderEXT::null(); changed.len()]);
    let (count, allocator) =
        (changed.len() as u32, allocator.map_or(std::ptr::null(), std::ptr::from_ref));
    // SAFETY: each is a valid create info, with the code and the layout of its draft.
    let result = unsafe {
        driver.next.create_shaders_ext(
            driver.handle,
            count,
            changed.as_ptr().cast(),
            allocator,
            shaders.as_mut_ptr(),
        )
    };
    (result, shaders)
}

/// What another form of a shader object is made from.
struct KeptShader {
    info: DeepCopy<vk::ShaderCreateInfoEXT<'static>>,
    source: Option<ShaderSource>,
    owner: vk::ShaderEXT,
    sets: KnownSets,
    _set_layouts: Vec<Arc<KeptObject>>,
}

/// Makes other forms of `shaders`, which are linked if there are several.
fn recipe(device: &Device, shaders: Vec<KeptShader>) -> Recipe<Program> {
    let device = device.this.clone();
    Box::new(move |form, _| {
        let (device, infos) =
            (device.upgrade()?, Vec::from_iter(shaders.iter().map(|own| &*own.info)));
        let draft = |own: &KeptShader| {
            ShaderDraft::new(
                &device,
                (&own.info, own.source.clone()),
                own.sets.clone(),
                (form, true),
            )
            .ok()
        };
        let drafts: Vec<_> = shaders.iter().map(draft).collect::<Option<_>>()?;
        let (result, handles) = create(&device, (&drafts, &infos), false, None);
        // SAFETY: they are new, and were made without callbacks.
        let kept = Vec::from_iter(
            handles.iter().map(|&own| unsafe { KeptObject::new(&device.driver, own) }),
        );
        let programs = drafts.into_iter().zip(kept).zip(&shaders).map(|((draft, kept), own)| {
            draft.into_program(
                &device,
                own.owner,
                ProgramObject { handle: kept.id.1, _kept: Some(kept), ..ProgramObject::default() },
            )
        });
        (result == vk::Result::SUCCESS).then(|| programs.collect())
    })
}

/// Linked shaders must be created together, so the batch stays whole.
fn create_shaders(device: &Device, call: &Call<CreateShadersEXT>) -> vk::Result {
    let (result, shaders) = create_checked(device, call)
        .unwrap_or_else(|error| (error, vec![vk::ShaderEXT::null(); call.create_infos().len()]));
    // SAFETY: there is one for each of the call's outputs.
    unsafe { call.p_shaders.copy_from_nonoverlapping(shaders.as_ptr(), shaders.len()) };
    result
}

fn create_checked(
    device: &Device,
    call: &Valid<CreateShadersEXT>,
) -> Result<(vk::Result, Vec<vk::ShaderEXT>), vk::Result> {
    let infos = Vec::from_iter(call.create_infos());
    let sources = Vec::from_iter(infos.iter().map(|info| source_of(info)));
    let may_assume = stages::may_assume(device) && sources.iter().all(Option::is_some);
    let copies: Option<Vec<_>> =
        may_assume.then(|| infos.iter().map(|info| DeepCopy::of(info)).collect()).flatten();
    let form = if copies.is_some() { device.first_form() } else { Form::Full };
    let draft = |(&info, source)| {
        ShaderDraft::new(device, (info, source), sets_of(device, info), (form, false))
    };
    let mut drafts: Vec<_> = infos.iter().zip(sources).map(draft).collect::<Result<_, _>>()?;
    let create = |drafts: &[ShaderDraft], is_unchecked| {
        create(device, (drafts, &infos), is_unchecked, call.allocator().map(|own| &**own))
    };
    let ((mut result, mut shaders), mut unchecked_handles) = (create(&drafts, false), Vec::new());
    if result.as_raw() >= 0
        && drafts.iter().zip(&infos).any(|(draft, info)| draft.needs_fallback(info))
    {
        (result, unchecked_handles) = create(&drafts, true);
    }
    if result.as_raw() < 0 && drafts.iter().any(|draft| draft.instrumented_code().is_some()) {
        for shader in shaders.into_iter().chain(unchecked_handles.drain(..)) {
            // SAFETY: it is new or null, and the application has not seen it.
            unsafe { device.driver.next.destroy_shader_ext(call.device, shader, call.p_allocator) };
        }
        drafts.iter_mut().for_each(|draft| draft.prepared = Err(stages::REFUSED));
        (result, shaders) = create(&drafts, true);
    }
    let forms = forms_of(device, (&drafts, &shaders), copies.unwrap_or_default());
    for (place, ((draft, &shader), forms)) in
        drafts.into_iter().zip(&shaders).zip(forms).enumerate()
    {
        if !shader.is_null() {
            let unchecked_handle = unchecked_handles
                .get(place)
                .filter(|unchecked_handle| !unchecked_handle.is_null())
                .map(|unchecked_handle| unchecked_handle.as_raw());
            let (fallback, source) =
                (Fallback { blocks_address: false, unchecked_handle }, draft.source.clone());
            let object = ProgramObject {
                handle: shader.as_raw(),
                forms,
                fallback,
                ..ProgramObject::default()
            };
            let program = draft.into_program(device, shader, object);
            device.shader_objects.insert(shader, ShaderObject { program, source });
        }
    }
    Ok((result, shaders))
}

/// For each shader of a batch, its other forms and its place among them. Linked ones share theirs.
fn forms_of(
    device: &Device,
    (drafts, shaders): (&[ShaderDraft], &[vk::ShaderEXT]),
    copies: Vec<DeepCopy<vk::ShaderCreateInfoEXT<'static>>>,
) -> Vec<Option<(Arc<Forms<Program>>, usize)>> {
    let (linked, alone): (Vec<_>, Vec<_>) = copies
        .into_iter()
        .enumerate()
        .partition(|(_, info)| info.flags.contains(vk::ShaderCreateFlagsEXT::LINK_STAGE));
    let mut all = vec![None; drafts.len()];
    for group in alone.into_iter().map(|one| vec![one]).chain([linked]) {
        let places = Vec::from_iter(group.iter().map(|&(place, _)| place));
        let keep = |(place, info): (usize, DeepCopy<vk::ShaderCreateInfoEXT<'static>>)| {
            let sets = sets_of(device, &info);
            let _set_layouts =
                sets.iter().filter_map(|&(layout, _)| device.kept.get(layout.into())).collect();
            KeptShader {
                info,
                source: drafts[place].source.clone(),
                owner: shaders[place],
                sets,
                _set_layouts,
            }
        };
        let assumed = places
            .iter()
            .filter_map(|&place| drafts[place].prepared.as_ref().ok()?.assumed.as_ref());
        let forms = Forms::new(assumed, !device.driver.settings().selects_every_shader(), || {
            Some(recipe(device, group.into_iter().map(keep).collect()))
        });
        for (member, &place) in places.iter().enumerate() {
            all[place] = forms.clone().map(|forms| (forms, member));
        }
    }
    all
}

fn get_binary(device: &Device, call: &Call<GetShaderBinaryDataEXT>) -> vk::Result {
    let binary = device
        .shader_objects
        .with(call.shader, |own| own.source.as_ref().map(ShaderSource::to_binary));
    let Some(binary) = binary.flatten() else { return call.down(device) };
    // SAFETY: the size is the call's, and says how much room the data has unless that is null.
    unsafe {
        let room = (!call.p_data.is_null()).then(|| *call.p_data_size);
        if room.is_some_and(|room| room < binary.len()) {
            call.p_data_size.write(0);
            return vk::Result::INCOMPLETE;
        } else if room.is_some() {
            call.p_data.cast::<u8>().copy_from_nonoverlapping(binary.as_ptr(), binary.len());
        }
        call.p_data_size.write(binary.len());
    }
    vk::Result::SUCCESS
}

//! Shader objects, and their binaries.

use std::ffi::{CStr, c_void};
use std::sync::Arc;

use ash::vk::{self, Handle};

use super::layouts::{self, KnownSets};
use super::{live, stages};
use crate::context::kept::Kept;
use crate::descriptors::pipeline_layout::{Extended, PipelineLayout};
use crate::device::{Device, ShaderObject};
use crate::shaders::forms::{Form, Forms, Recipe};
use crate::shaders::mappings::{self, Remapped};
use crate::shaders::preparation::{self, Prepared, Request};
use crate::shaders::program::{Object, Program};
use crate::shaders::saved_mappings::SavedMappings;
use crate::shaders::shader::Code;
use crate::shaders::shader_binary::ShaderSource;
use crate::shaders::twin::Part;
use crate::vulkan::deep_copy::DeepCopy;
use crate::vulkan::{heaps, newer, slice};

/// All that one changed create info points to.
struct Draft {
    source: Option<ShaderSource>,
    entries: Vec<vk::SpecializationMapEntry>,
    /// Shader objects have no layout of their own, and one is needed to bind through.
    layout: Arc<PipelineLayout>,
    /// `None` under heaps.
    extended: Option<Extended>,
    /// Under heaps: the chain for its own code, and that for the instrumented code.
    chains: Option<[Remapped; 2]>,
    /// Or why it runs unchecked.
    prepared: Result<Prepared, &'static str>,
}

/// `None` for a binary that is not vksan's own and whole. The driver refuses a damaged one, so the
/// first null handle of a batch shows which it is.
///
/// # Safety
/// `info` is valid.
unsafe fn source_of(info: &vk::ShaderCreateInfoEXT<'_>) -> Option<ShaderSource> {
    // SAFETY: as the caller promises.
    unsafe {
        if info.code_type != vk::ShaderCodeTypeEXT::SPIRV {
            let bytes = slice(info.p_code.cast::<u8>(), info.code_size as u32);
            return ShaderSource::from_binary(bytes)
                .filter(|own| own.mappings.restored().is_some());
        }
        let (entries, data) = stages::constants(info.p_specialization_info);
        Some(ShaderSource {
            words: slice(info.p_code.cast::<u32>(), (info.code_size / 4) as u32).into(),
            entry_point: CStr::from_ptr(info.p_name).into(),
            constants: entries.iter().map(|one| (one.constant_id, one.offset, one.size)).collect(),
            data: data.to_vec(),
            mappings: SavedMappings::new(mappings::given(info.p_next).unwrap_or_default()),
        })
    }
}

/// # Safety
/// `info` is valid.
unsafe fn sets_of(device: &Device, info: &vk::ShaderCreateInfoEXT<'_>) -> KnownSets {
    // SAFETY: as the caller promises.
    layouts::known(device, unsafe { slice(info.p_set_layouts, info.set_layout_count) })
}

impl Draft {
    unsafe fn new(
        device: &Device,
        (info, source): (&vk::ShaderCreateInfoEXT<'_>, Option<ShaderSource>),
        sets: KnownSets,
        (form, is_again): (Form, bool),
    ) -> Result<Self, vk::Result> {
        // SAFETY: `info` is valid.
        unsafe {
            let constants = source.iter().flat_map(|source| &source.constants);
            let entries: Vec<_> = constants
                .map(|&(constant_id, offset, size)| vk::SpecializationMapEntry {
                    constant_id,
                    offset,
                    size,
                })
                .collect();
            let has = |bit: u32| info.flags.as_raw() & bit != 0;
            let ranges = slice(info.p_push_constant_ranges, info.push_constant_range_count);
            let extended = (!has(heaps::SHADER_FLAG))
                .then(|| layouts::extend(device, Default::default(), sets, ranges));
            let layout = match &extended {
                Some(extended) => {
                    Arc::new(extended.create(&device.driver, std::ptr::null(), |_| None)?)
                }
                None => device.heap_layout.clone(),
            };
            // A driver's binary would have its mappings in it.
            let saved = source.as_ref().filter(|_| info.code_type != vk::ShaderCodeTypeEXT::SPIRV);
            let given = saved
                .and_then(|source| source.mappings.restored())
                .unwrap_or_else(|| mappings::given(info.p_next).unwrap_or_default().to_vec());
            let model = stages::model(device, &layout, false, &given);
            let prepared = match &source {
                None => Err("they come from binaries that were made without vksan"),
                Some(_) if has(newer::SHADER_64_BIT_INDEXING) => Err(stages::WIDE_INDEXING),
                Some(_) if device.driver.capabilities.protected_queues => Err(stages::PROTECTED),
                Some(source) => model.and_then(|model| {
                    let code = Code::new(source.words.clone(), stages::is_marked(info.p_next));
                    if info.stage == vk::ShaderStageFlags::TASK_EXT && !code.has_payload() {
                        let what = "whether a mesh shader uses a payload that its task shader object lacks";
                        device.driver.leave_out(vksan_instrument::Check::Mesh, what);
                    }
                    stages::prepare(
                        device,
                        Request {
                            code,
                            stage: info.stage,
                            entry_point: source.entry_point.to_string_lossy().into_owned(),
                            name: stages::chained_name(info.p_next),
                            specialization: stages::specialization((&entries, &source.data)),
                            model,
                            layout: &layout,
                            robust: preparation::robustness(&device.driver, None),
                            skipped_geometry: Default::default(),
                            allow_early_fragment_tests: false,
                            lacks_payload: info.flags.contains(vk::ShaderCreateFlagsEXT::NO_TASK_SHADER),
                            form,
                            is_again,
                        },
                    )
                }),
            };
            let changed = prepared.as_ref().map_or(Vec::new(), |own| own.mappings.applied(&given));
            let chains = layout
                .is_for_heaps
                .then(|| [given, changed].map(|list| Remapped::new(info.p_next, list)));
            Ok(Self { source, entries, layout, extended, chains, prepared })
        }
    }

    fn instrumented_code(&self) -> Option<&[u32]> {
        self.prepared.as_ref().ok()?.code.as_deref()
    }

    fn needs_twin(&self, info: &vk::ShaderCreateInfoEXT<'_>) -> bool {
        let is_part = info.stage != vk::ShaderStageFlags::COMPUTE
            || info.flags.as_raw() & newer::SHADER_INDIRECT_BINDABLE != 0;
        let checked = self.prepared.as_ref().ok().and_then(|own| own.checked.as_ref());
        checked.is_some_and(|own| is_part && own.is_addressed && self.layout.shares_address())
    }

    /// The program of `object`, whose findings name `owner`.
    fn into_program(
        self,
        device: &Device,
        owner: vk::ShaderEXT,
        mut object: Object,
    ) -> Arc<Program> {
        let prepared = (self.prepared.inspect_err(|why| stages::unchecked(device, why)))
            .unwrap_or(Prepared { blocks_address: true, ..Prepared::default() });
        object.part.blocks_address = prepared.blocks_address;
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

    fn apply<'a>(
        &'a self,
        mut info: vk::ShaderCreateInfoEXT<'a>,
        specialization: &'a vk::SpecializationInfo<'a>,
        is_plain: bool,
    ) -> vk::ShaderCreateInfoEXT<'a> {
        if let Some(source) = &self.source {
            let instrumented = self.instrumented_code().filter(|_| !is_plain);
            let words = instrumented.unwrap_or(&source.words);
            info = info
                .code_type(vk::ShaderCodeTypeEXT::SPIRV)
                .name(&source.entry_point)
                .specialization_info(specialization);
            (info.p_code, info.code_size) = (words.as_ptr().cast(), words.len() * 4);
            if let Some(chains) = &self.chains {
                info.p_next = chains[usize::from(instrumented.is_some())].next;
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

/// Has the driver create the shaders of `drafts`, or with `is_plain` those of the application.
///
/// # Safety
/// The drafts are of `infos`, and `out` has room for as many.
unsafe fn create(
    device: &Device,
    (drafts, infos): (&[Draft], &[vk::ShaderCreateInfoEXT<'_>]),
    is_plain: bool,
    (allocator, out): (*const vk::AllocationCallbacks<'_>, *mut vk::ShaderEXT),
) -> vk::Result {
    let specializations: Vec<_> = drafts.iter().map(Draft::specialization).collect();
    let all = drafts.iter().zip(infos).zip(&specializations);
    let changed: Vec<_> =
        all.map(|((draft, &info), values)| draft.apply(info, values, is_plain)).collect();
    let (driver, count) = (&device.driver, changed.len() as u32);
    // SAFETY: as the caller promises.
    unsafe { (driver.next.create_shaders)(driver.handle, count, changed.as_ptr(), allocator, out) }
}

/// What another form of a shader object is made from.
struct KeptShader {
    info: DeepCopy<vk::ShaderCreateInfoEXT<'static>>,
    source: Option<ShaderSource>,
    owner: vk::ShaderEXT,
    sets: KnownSets,
    _set_layouts: Vec<Arc<Kept>>,
}

/// Makes other forms of `shaders`, which are linked if there are several.
fn recipe(device: &Device, shaders: Vec<KeptShader>) -> Recipe<Program> {
    let handle = device.driver.handle;
    // SAFETY: only a call on the device runs this, and all that the copies name is kept.
    Box::new(move |form, _| unsafe {
        let (device, infos) =
            (live::device(handle), Vec::from_iter(shaders.iter().map(|own| *own.info)));
        let draft = |own: &KeptShader| {
            Draft::new(&device, (&own.info, own.source.clone()), own.sets.clone(), (form, true))
                .ok()
        };
        let drafts: Vec<_> = shaders.iter().map(draft).collect::<Option<_>>()?;
        let mut handles = vec![vk::ShaderEXT::null(); shaders.len()];
        let result =
            create(&device, (&drafts, &infos), false, (std::ptr::null(), handles.as_mut_ptr()));
        let kept = Vec::from_iter(handles.iter().map(|&shader| Kept::new(&device.driver, shader)));
        let programs = drafts.into_iter().zip(kept).zip(&shaders).map(|((draft, kept), own)| {
            draft.into_program(
                &device,
                own.owner,
                Object { handle: kept.id.1, _kept: Some(kept), ..Object::default() },
            )
        });
        (result == vk::Result::SUCCESS).then(|| programs.collect())
    })
}

/// Linked shaders must be created together, so the batch stays whole.
pub unsafe extern "system" fn create_shaders(
    handle: vk::Device,
    count: u32,
    infos: *const vk::ShaderCreateInfoEXT<'_>,
    allocator: *const vk::AllocationCallbacks<'_>,
    out: *mut vk::ShaderEXT,
) -> vk::Result {
    // SAFETY: a valid call. Each handle is written, if only as null, whatever the result.
    unsafe {
        let (device, infos) = (live::device(handle), slice(infos, count));
        out.write_bytes(0, infos.len());
        let sources = Vec::from_iter(infos.iter().map(|info| source_of(info)));
        let may_assume = stages::may_assume(&device) && sources.iter().all(Option::is_some);
        let copies: Option<Vec<_>> =
            may_assume.then(|| infos.iter().map(|info| DeepCopy::of(info)).collect()).flatten();
        let form = if copies.is_some() { device.first_form() } else { Form::Full };
        let drafts = infos.iter().zip(sources).map(|(info, source)| {
            Draft::new(&device, (info, source), sets_of(&device, info), (form, false))
        });
        let mut drafts = match drafts.collect::<Result<Vec<_>, _>>() {
            Ok(drafts) => drafts,
            Err(error) => return error,
        };
        let create = |drafts: &[Draft], is_plain, out| {
            create(&device, (drafts, infos), is_plain, (allocator, out))
        };
        let mut twins = vec![vk::ShaderEXT::null(); infos.len()];
        let mut result = create(&drafts, false, out);
        if result.as_raw() >= 0
            && drafts.iter().zip(infos).any(|(draft, info)| draft.needs_twin(info))
        {
            result = create(&drafts, true, twins.as_mut_ptr());
        }
        if result.as_raw() < 0 && drafts.iter().any(|draft| draft.instrumented_code().is_some()) {
            for &shader in slice(out, count).iter().chain(&twins) {
                (device.driver.next.destroy_shader)(handle, shader, allocator);
            }
            twins.fill(vk::ShaderEXT::null());
            drafts.iter_mut().for_each(|draft| draft.prepared = Err(stages::REFUSED));
            result = create(&drafts, true, out);
        }
        let shaders = slice(out, count);
        let forms = forms_of(&device, (&drafts, shaders), copies.unwrap_or_default());
        for (((draft, &shader), twin), forms) in
            drafts.into_iter().zip(shaders).zip(twins).zip(forms)
        {
            if !shader.is_null() {
                let part =
                    Part { blocks_address: false, twin: (!twin.is_null()).then(|| twin.as_raw()) };
                let source = draft.source.clone();
                let program = draft.into_program(
                    &device,
                    shader,
                    Object { handle: shader.as_raw(), forms, part, ..Object::default() },
                );
                device.shader_objects.insert(shader, ShaderObject { program, source });
            }
        }
        result
    }
}

/// For each shader of a batch, its other forms and its place among them. Linked ones share theirs.
fn forms_of(
    device: &Device,
    (drafts, shaders): (&[Draft], &[vk::ShaderEXT]),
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
            // SAFETY: the copy has its own array.
            let sets = unsafe { sets_of(device, &info) };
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

pub unsafe extern "system" fn destroy_shader(
    handle: vk::Device,
    shader: vk::ShaderEXT,
    allocator: *const vk::AllocationCallbacks<'_>,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        device.poll();
        if let Some(twin) =
            device.shader_objects.remove(shader).and_then(|own| own.program.object.part.twin)
        {
            (device.driver.next.destroy_shader)(handle, Handle::from_raw(twin), allocator);
        }
        device.driver.voice.forget(shader);
        (device.driver.next.destroy_shader)(handle, shader, allocator);
    }
}

pub unsafe extern "system" fn get_shader_binary(
    handle: vk::Device,
    shader: vk::ShaderEXT,
    size: *mut usize,
    data: *mut c_void,
) -> vk::Result {
    // SAFETY: a valid call; `data` is null or has `*size` bytes.
    unsafe {
        let device = live::device(handle);
        let binary = device
            .shader_objects
            .with(shader, |object| object.source.as_ref().map(ShaderSource::to_binary));
        let Some(binary) = binary.flatten() else {
            return (device.driver.next.get_shader_binary)(handle, shader, size, data);
        };
        if !data.is_null() {
            if *size < binary.len() {
                *size = 0;
                return vk::Result::INCOMPLETE;
            }
            data.cast::<u8>().copy_from_nonoverlapping(binary.as_ptr(), binary.len());
        }
        *size = binary.len();
        vk::Result::SUCCESS
    }
}

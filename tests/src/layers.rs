//! The loader, and which layers it puts between an application and the driver.

use std::ffi::{CStr, CString};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::{env, fs, process};

use ash::vk;

pub const VKSAN: &CStr = c"VK_LAYER_VKSAN_sanitizer";
pub const KHRONOS: &CStr = c"VK_LAYER_KHRONOS_validation";

/// Makes the driver lack stores from graphics stages, and have shader module identifiers.
pub(crate) const DISGUISE: &CStr = c"VK_LAYER_VKSAN_disguise";

/// Gives the [`Profile`](crate::Profile) alone, or what a driver needs on which nothing runs. The
/// disguise gives those too.
pub(crate) const PROFILE: &CStr = c"VK_LAYER_VKSAN_profile";

/// A stack of layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layers {
    Native,
    Vksan,
    /// Core validation sees every call and shader that vksan passes down. Tests use this.
    VksanOverCore,
    /// Core validation sees the application's calls, as it does for users.
    CoreOverVksan,
    Core,
    /// The Khronos layer with only its GPU-assisted validation on.
    GpuAssisted,
}

impl Layers {
    /// Names from the application down to the driver.
    pub fn names(self) -> &'static [&'static CStr] {
        match self {
            Self::Native => &[],
            Self::Vksan => &[VKSAN],
            Self::VksanOverCore => &[VKSAN, KHRONOS],
            Self::CoreOverVksan => &[KHRONOS, VKSAN],
            Self::Core | Self::GpuAssisted => &[KHRONOS],
        }
    }

    pub(crate) fn settings(self) -> Vec<Setting> {
        let khronos = |key, on| Setting::flag(key, on).of(KHRONOS);
        match self {
            Self::Native | Self::Vksan => vec![],
            Self::GpuAssisted => vec![
                khronos("gpuav_enable", true),
                khronos("validate_core", false),
                khronos("thread_safety", false),
                khronos("stateless_param", false),
                khronos("object_lifetime", false),
                khronos("unique_handles", false),
            ],
            // Its cache of valid shaders is a file that all processes of a user share.
            _ => {
                let hazards = crate::nothing_runs().then(|| khronos("validate_sync", true));
                [khronos("check_shaders_caching", false)].into_iter().chain(hazards).collect()
            }
        }
    }
}

/// Whether `VKSAN_TESTS_WITHOUT_LAYER` asks to try the test programs under core validation alone.
pub fn without_vksan() -> bool {
    let asked = env::var_os("VKSAN_TESTS_WITHOUT_LAYER").is_some();
    assert!(!(asked && in_ci()), "VKSAN_TESTS_WITHOUT_LAYER tests nothing of vksan");
    asked
}

/// The variable and the value that put every test on a driver with few features.
pub const FEW_FEATURES: (&str, &str) = ("VKSAN_TESTS_FEATURES", "few");

pub fn has_few_features() -> bool {
    env::var(FEW_FEATURES.0).is_ok_and(|value| value == FEW_FEATURES.1)
}

pub(crate) fn in_ci() -> bool {
    env::var_os("CI").is_some_and(|value| value == "true")
}

/// A value for `VK_EXT_layer_settings`.
#[derive(Clone, Debug)]
pub struct Setting {
    layer: &'static CStr,
    key: CString,
    value: Value,
}

#[derive(Clone, Debug)]
enum Value {
    Flag(vk::Bool32),
    Number(u32),
    Text(CString),
}

impl Setting {
    pub fn flag(key: &str, on: bool) -> Self {
        Self::new(key, Value::Flag(on.into()))
    }

    pub fn number(key: &str, number: u32) -> Self {
        Self::new(key, Value::Number(number))
    }

    pub fn text(key: &str, text: &str) -> Self {
        Self::new(key, Value::Text(CString::new(text).unwrap()))
    }

    /// Addresses the setting to another layer than vksan.
    pub fn of(self, layer: &'static CStr) -> Self {
        Self { layer, ..self }
    }

    pub(crate) fn replaces(&self, other: &Self) -> bool {
        (self.layer, &self.key) == (other.layer, &other.key)
    }

    fn new(key: &str, value: Value) -> Self {
        Self { layer: VKSAN, key: CString::new(key).unwrap(), value }
    }

    /// `text` is room for the array of one string that a text value is passed as.
    pub(crate) fn describe<'a>(&'a self, text: &'a mut *const ()) -> vk::LayerSettingEXT<'a> {
        use vk::LayerSettingTypeEXT as Type;
        let (ty, p_values) = match &self.value {
            Value::Flag(flag) => (Type::BOOL32, (&raw const *flag).cast()),
            Value::Number(number) => (Type::UINT32, (&raw const *number).cast()),
            Value::Text(string) => {
                *text = string.as_ptr().cast();
                (Type::STRING, (&raw const *text).cast())
            }
        };
        vk::LayerSettingEXT { ty, value_count: 1, p_values, ..Default::default() }
            .layer_name(self.layer)
            .setting_name(&self.key)
    }
}

/// Names a program that is started through another dynamic linker, and so takes that for itself.
pub(crate) const PROGRAM: &str = "VKSAN_TESTS_PROGRAM";

/// The folder of Cargo's profile, such as `target/debug`, that this program was built in.
pub(crate) fn build_folder() -> PathBuf {
    let program = env::var_os(PROGRAM).map_or_else(|| env::current_exe().unwrap(), PathBuf::from);
    let folder = program.parent().unwrap();
    if folder.ends_with("deps") { folder.parent().unwrap() } else { folder }.to_owned()
}

/// The Vulkan loader, able to find the vksan that was built with this program.
pub fn entry() -> &'static ash::Entry {
    static ENTRY: OnceLock<ash::Entry> = OnceLock::new();
    ENTRY.get_or_init(|| {
        let known = env::var_os("VK_ADD_LAYER_PATH");
        let folders =
            [write_manifests()].into_iter().chain(known.iter().flat_map(env::split_paths));
        // SAFETY: Rust's readers of the environment take a lock. The others are the loader and
        // what it loads, which no thread can reach before this closure returns.
        unsafe { env::set_var("VK_ADD_LAYER_PATH", env::join_paths(folders).unwrap()) };
        // SAFETY: the loader's initialisers have no preconditions, and it is never unloaded.
        unsafe { ash::Entry::load() }.expect("no Vulkan loader; try `cargo xtask test`")
    })
}

fn write_manifests() -> PathBuf {
    use env::consts::{DLL_PREFIX, DLL_SUFFIX};
    let library = |name| build_folder().join(format!("{DLL_PREFIX}VkLayer_{name}{DLL_SUFFIX}"));
    let disguise = |json: &str| json.replace(r#""LIBRARY""#, &format!("{:?}", library("disguise")));
    let manifests = [
        ("vksan", vksan_manifest::json(&library("vksan"))),
        ("disguise", disguise(include_str!("../disguise/manifest.json"))),
        ("profile", disguise(include_str!("../disguise/profile.json"))),
    ];
    let folder = build_folder().join("test-layers");
    fs::create_dir_all(&folder).unwrap();
    for (name, json) in manifests {
        // Another process may be reading the manifest, so it is replaced whole. Windows refuses even that.
        let manifest = folder.join(format!("VkLayer_{name}.json"));
        if fs::read_to_string(&manifest).is_ok_and(|old| old == json) {
            continue;
        }
        let draft = folder.join(process::id().to_string());
        fs::write(&draft, json).unwrap();
        fs::rename(draft, manifest).unwrap();
    }
    folder
}

//! The one table of settings, and the questions that the layer asks of them.

use std::path::PathBuf;
use std::sync::Arc;

use regex_lite::Regex;
use vksan_instrument::{Check, CheckSet};
use vksan_report::{Log, ReporterOptions, Scope, Severity, Suppressions};
use wildmatch::WildMatch;

use crate::value::{Given, Kind, Value};

/// The highest descriptor set that the layer takes.
const LAST_SET: u32 = 31;

/// A row of the table.
pub(crate) struct Setting {
    pub key: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    pub default: &'static str,
    /// The least and the greatest number that it takes.
    pub range: Option<(u64, u64)>,
    description: &'static str,
    store: fn(&mut Settings, Given) -> Result<(), String>,
}

impl Setting {
    pub fn description(&self) -> &'static str {
        self.description.trim()
    }

    /// Stores the value, or says what is wrong with it.
    pub fn apply(&self, settings: &mut Settings, given: Given) -> Result<(), String> {
        if let Some((least, greatest)) = self.range
            && let Some(number) = Option::<u64>::parse(given)?
            && !(least..=greatest).contains(&number)
        {
            return Err(format!("{number} is outside {least} to {greatest}"));
        }
        (self.store)(settings, given)
    }
}

macro_rules! settings {
    ($(
        $(#[doc = $doc:literal])+
        $key:ident: $type:ty = $default:literal, $label:literal, $kind:ident $(($least:expr, $greatest:expr))?;
    )+) => {
        /// What the user chose, with the defaults for the rest.
        #[derive(Clone, Debug)]
        pub struct Settings {
            $($(#[doc = $doc])+ pub $key: $type,)+
            pub(crate) indirect: Indirect,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self {
                    $($key: Value::parse(Given::Line($default)).expect("a valid default"),)+
                    indirect: Indirect::default(),
                }
            }
        }

        pub(crate) const TABLE: &[Setting] = &[$(Setting {
            key: stringify!($key),
            label: $label,
            kind: Kind::$kind,
            default: $default,
            range: settings!(@range $($least, $greatest)?),
            description: concat!($($doc),+),
            store: |settings, given| Value::parse(given).map(|value| settings.$key = value),
        }),+];
    };
    (@range) => { None };
    (@range $least:expr, $greatest:expr) => { Some(($least, $greatest)) };
}

settings! {
    /// The checks to run: `default`, `all`, `none`, or a list such as `default,-buffers`.
    checks: CheckSet = "default", "Checks", Checks;
    /// Check only the shaders whose debug name, pipeline's name or source file contains one of these patterns.
    /// A pipeline's name counts for commands that are recorded after it was given.
    /// `*` and `?` are wildcards, and letter case is ignored.
    only_shaders: Vec<String> = "", "Only these shaders", List;
    /// Contain faults: a bad load gives zero and a bad store is dropped. When off, they are
    /// reported and still performed.
    safe_mode: bool = "true", "Contain faults", Switch;
    /// How often an invocation may go round one loop before the check `loops` reports and leaves it.
    loop_budget: u32 = "1M", "Loop budget", Number(1, 1 << 31);

    /// The severities to report: any of `error`, `warn` and `info`. Shader printf is `info`.
    report_flags: Vec<Severity> = "error,warn,info", "Severities", Severities;
    /// Ids not to report, by name or by number.
    message_id_filter: Vec<i32> = "", "Muted ids", List;
    /// A file of known findings not to report.
    suppress: Option<PathBuf> = "", "Suppressions", InputFile;
    /// How many times the finding of one site is printed or logged; 0 for no limit. The
    /// application's callbacks get every one.
    repeat_limit: u32 = "3", "Repeats to print", Number;
    /// A file to append findings to, or `stdout` or `stderr`. Without one they go to standard
    /// error, unless a callback of the application listens.
    log_filename: Option<PathBuf> = "", "Log file", OutputFile;
    /// Show the host's call stack that recorded the faulty command. Slows recording down.
    backtraces: bool = "false", "Backtraces", Switch;
    /// Abort the program once the first error has been reported.
    abort_on_error: bool = "false", "Abort on error", Switch;
    /// Stop in the debugger after each error. Without a debugger the program ends.
    break_on_error: bool = "false", "Break on error", Switch;

    /// Mark submissions and labelled regions, to say which were running when a device is lost.
    mark_progress: bool = "true", "Mark progress", Switch;
    /// Mark every dispatch, trace and render pass, and wait for all earlier work first. A lost
    /// device is then traced to one of them. Slows the device down.
    exact_progress: bool = "false", "Exact progress", Switch;

    /// Bytes for the lines that shaders print in one submission.
    printf_buffer_size: u32 = "16M", "Printf buffer size", Number(1, 1 << 30);
    /// Add the invocation, the command, the pipeline's name and the source line to each printed line.
    printf_verbose: bool = "false", "Verbose printf", Switch;
    /// Send printed lines to standard output instead of the application's callbacks.
    printf_to_stdout: bool = "false", "Printf to standard output", Switch;

    /// The descriptor set that the layer keeps for itself. Without one, or if the device has too
    /// few, it is the device's last.
    descriptor_set: Option<u32> = "", "Reserved descriptor set", OptionalNumber(0, LAST_SET as u64);
    /// A fixed size in bytes for each device's tables of descriptors and addresses. What does not
    /// fit runs unchecked, with a warning. Without one they grow as needed.
    table_size: Option<u32> = "", "Table size", OptionalNumber(1 << 10, 1 << 30);
    /// Instrument at most this many sites of each shader, to bisect a problem.
    max_sites: Option<u32> = "", "Most sites in a shader", OptionalNumber;
    /// Print what each pass did to each shader.
    trace_passes: bool = "false", "Trace passes", Switch;
    /// Remove non-semantic instructions from shaders, for a driver that cannot take them.
    strip_non_semantic: bool = "false", "Strip non-semantic information", Switch;
    /// A folder in which to save each shader before and after it is instrumented.
    dump_shaders: Option<PathBuf> = "", "Dump shaders", Folder;
}

/// What is not a row of the table: it comes from the Khronos layer's keys, or from loading.
#[derive(Clone, Debug, Default)]
pub(crate) struct Indirect {
    pub printf_asked_for: bool,
    pub gpu_assisted_asked_for: bool,
    /// The checks that some key has turned on or off.
    pub decided: Vec<Check>,
    /// A warning about the part of `enables` that vksan cannot do.
    pub unmet_wish: Option<String>,
    pub select_shaders: bool,
    pub shader_expressions: Vec<Regex>,
    pub message_limit: Option<u32>,
    pub enable_message_limit: Option<bool>,
    /// Whether `debug_action` asks for a log, if it says.
    pub log: Option<bool>,
    pub debugger_output: Option<bool>,
    pub suppressions: Arc<Suppressions>,
    pub journal: Option<PathBuf>,
}

impl Settings {
    /// The layer's descriptor set on a device that has `limit` of them.
    pub fn reserved_set(&self, limit: u32) -> u32 {
        self.descriptor_set.unwrap_or(LAST_SET).min(limit.saturating_sub(1))
    }

    /// Whether [`Settings::selects_shader`] is true whatever it is given.
    pub fn selects_every_shader(&self) -> bool {
        self.only_shaders.is_empty() && !self.indirect.select_shaders
    }

    /// Whether to check the shader that has these debug names and source files. `marked` says that
    /// the application asked for it with `VkValidationFeaturesEXT`.
    pub fn selects_shader(&self, names: &[&str], marked: bool) -> bool {
        if !self.only_shaders.is_empty() {
            return self.only_shaders.iter().any(|pattern| {
                let pattern = WildMatch::new_case_insensitive(&format!("*{pattern}*"));
                names.iter().any(|name| pattern.matches(name))
            });
        }
        let Indirect { select_shaders, shader_expressions, .. } = &self.indirect;
        let named = |expression: &Regex| names.iter().any(|name| expression.is_match(name));
        !select_shaders || marked || shader_expressions.iter().any(named)
    }

    /// The options for this instance's reporter.
    pub fn reporting(&self) -> ReporterOptions {
        let indirect = &self.indirect;
        let khronos_limit = match indirect.enable_message_limit {
            Some(true) => indirect.message_limit.or(Some(10)),
            Some(false) => Some(0),
            None => indirect.message_limit,
        };
        let log = match (&self.log_filename, indirect.log) {
            (_, Some(false)) => Log::Nowhere,
            (None, None) => Log::Fallback,
            (None, Some(true)) => Log::Stderr,
            (Some(path), _) if path.as_os_str().eq_ignore_ascii_case("stderr") => Log::Stderr,
            (Some(path), _) if path.as_os_str().eq_ignore_ascii_case("stdout") => Log::Stdout,
            (Some(path), _) => Log::File(path.clone()),
        };
        let mut muted_severities = vec![Severity::Info, Severity::Warning, Severity::Error];
        muted_severities.retain(|severity| !self.report_flags.contains(severity));
        ReporterOptions {
            muted_severities,
            muted_ids: self.message_id_filter.clone(),
            suppressions: indirect.suppressions.clone(),
            log_limit: Some(self.repeat_limit).filter(|&limit| limit != 0),
            callback_limit: khronos_limit.filter(|&limit| limit != 0),
            log,
            debugger_output: indirect.debugger_output.unwrap_or(true),
            printf_to_stdout: self.printf_to_stdout,
            abort_on_error: self.abort_on_error,
            break_on_error: self.break_on_error,
            journal: indirect.journal.clone(),
            scope: self.scope(),
        }
    }

    fn scope(&self) -> Scope {
        let off = CheckSet::default().iter().filter(|&check| !self.checks.contains(check));
        let mut left_out: Vec<_> =
            off.map(|check| format!("`{}`, which the settings turn off", check.name())).collect();
        if !self.only_shaders.is_empty() {
            let patterns = self.only_shaders.join("` or `");
            left_out.push(format!("shaders whose name or file does not contain `{patterns}`"));
        } else if self.indirect.select_shaders {
            left_out.push("shaders that gpuav_select_instrumented_shaders leaves out".into());
        }
        if let Some(most) = self.max_sites {
            left_out.push(format!("sites past the first {most} of each shader (max_sites)"));
        }
        if !self.report_flags.contains(&Severity::Error) {
            left_out.push("errors of any kind, which report_flags mutes".into());
        }
        Scope { checks: self.checks.iter().map(Check::name).map(String::from).collect(), left_out }
    }
}

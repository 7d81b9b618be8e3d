//! An empty folder and a home of its own for each test, and the programs to run there.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use tempfile::TempDir;

pub const VKSAN: &str = env!("CARGO_BIN_EXE_vksan");

/// The user's folder for data. On Windows the loader has trouble with names that are not ASCII.
pub const DATA: &str = "José";

pub fn stand_in() -> PathBuf {
    let name = format!("stand-in{}", env::consts::EXE_SUFFIX);
    let path = Path::new(VKSAN).with_file_name("examples").join(name);
    assert!(path.exists(), "{} is not built; run `cargo xtask test`", path.display());
    path
}

pub struct Sandbox(TempDir);

/// What a program did, with the sandbox's path taken out.
#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// Makes a folder, and returns the variables that make it a program's temporary one.
    pub fn temporary(&self, name: &str) -> [(&'static str, PathBuf); 2] {
        fs::create_dir(self.path(name)).unwrap();
        ["TMPDIR", "TMP"].map(|variable| (variable, self.path(name)))
    }

    /// `program` with the words of `arguments`, free of the user's settings.
    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.envs(["XDG_DATA_HOME", "LOCALAPPDATA"].map(|name| (name, self.path(DATA))));
        let settings = env::vars().map(|(name, _)| name).filter(|name| name.starts_with("VKSAN_"));
        let others = ["VK_INSTANCE_LAYERS", "VK_LAYER_SETTINGS_PATH", "CLICOLOR_FORCE", "NO_COLOR"];
        for name in settings.chain(others.map(String::from)) {
            command.env_remove(name);
        }
        command
    }

    /// `vksan run OPTIONS -- stand-in STEPS`.
    pub fn run_command(&self, options: &str, steps: &str) -> Command {
        let mut command = self.command(VKSAN, &format!("run {options} --"));
        command.arg(stand_in()).args(steps.split_whitespace());
        command
    }

    pub fn run(&self, options: &str, steps: &str) -> Outcome {
        self.finish(&mut self.run_command(options, steps))
    }

    pub fn vksan(&self, arguments: &str) -> Outcome {
        self.finish(&mut self.command(VKSAN, arguments))
    }

    pub fn finish(&self, command: &mut Command) -> Outcome {
        self.outcome(command.output().unwrap())
    }

    pub fn outcome(&self, output: Output) -> Outcome {
        let folder = self.path("").display().to_string();
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8(bytes).unwrap().replace(&folder, ""));
        Outcome { status: output.status.code(), stdout, stderr }
    }
}

impl Outcome {
    /// Asserts the exit status, and that standard error has each of `parts`.
    #[track_caller]
    pub fn expect(&self, status: i32, parts: &[&str]) -> &Self {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        self.says(parts)
    }

    #[track_caller]
    pub fn says(&self, parts: &[&str]) -> &Self {
        for part in parts {
            assert!(self.stderr.contains(part), "no `{part}` in:\n{}", self.stderr);
        }
        self
    }

    /// How many findings standard error shows in full.
    pub fn findings(&self) -> usize {
        self.stderr.matches("-->").count()
    }
}

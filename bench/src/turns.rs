//! Lets the processes of a round take short turns, so that a slow spell of the machine hits them alike.
//!
//! Only one runs at a time. It ends its turn with a line on its output, and waits for one on its input.

use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, fs};

use anyhow::{Result, ensure};

/// Set in a process that takes turns.
const VARIABLE: &str = "BENCH_TAKES_TURNS";
const END_OF_TURN: &str = "end of turn";

/// Returns when the other processes of the round have had a turn.
pub fn give_way() {
    if env::var_os(VARIABLE).is_some() {
        println!("\n{END_OF_TURN}");
        io::stdin().read_line(&mut String::new()).expect("the round is gone");
    }
}

struct Player {
    child: Child,
    output: BufReader<ChildStdout>,
    errors: fs::File,
    last_line: String,
    is_playing: bool,
}

impl Player {
    /// Returns after its first turn.
    fn start(mut command: Command) -> Result<Self> {
        let errors = tempfile::tempfile()?;
        command.env(VARIABLE, "1").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(errors.try_clone()?).spawn()?;
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        let mut player = Self { child, output, errors, last_line: String::new(), is_playing: true };
        player.wait();
        Ok(player)
    }

    /// Waits for the end of its turn, or of its output.
    fn wait(&mut self) {
        let mut lines = self.output.by_ref().split(b'\n').map_while(Result::ok);
        self.is_playing = lines.any(|line| {
            self.last_line = String::from_utf8_lossy(&line).into();
            self.last_line == END_OF_TURN
        });
    }

    fn take_turn(&mut self) {
        if self.is_playing {
            // If it has died meanwhile, its output ends too.
            let _ = self.child.stdin.as_ref().map(|mut input| writeln!(input));
            self.wait();
        }
    }

    fn finish(mut self) -> Result<String> {
        let (status, mut errors) = (self.child.wait()?, vec![]);
        self.errors.rewind()?;
        self.errors.read_to_end(&mut errors)?;
        ensure!(status.success(), "{status}\n{}", String::from_utf8_lossy(&errors));
        Ok(self.last_line)
    }
}

/// Runs `commands` to their ends. Returns the last line that each printed, or how it failed.
pub fn run(commands: impl IntoIterator<Item = Command>) -> Vec<Result<String>> {
    let mut players = Vec::from_iter(commands.into_iter().map(Player::start));
    while players.iter().flatten().any(|player| player.is_playing) {
        players.iter_mut().flatten().for_each(Player::take_turn);
    }
    players.into_iter().map(|player| player?.finish()).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn processes_alternate_until_each_ends_or_fails() {
        let log = tempfile::NamedTempFile::new().unwrap();
        let player = |name, turns, end| {
            let turn = format!("printf {name} >> \"$0\"; echo {END_OF_TURN}; read line;");
            let mut command = Command::new("sh");
            command.arg("-c").arg(turn.repeat(turns) + end).arg(log.path());
            command
        };
        let players = vec![player("a", 3, "echo 7"), player("b", 2, "echo why >&2; false")];
        let [first, second] = run(players).try_into().unwrap();
        assert_eq!(fs::read_to_string(log.path()).unwrap(), "ababa");
        assert_eq!(first.unwrap(), "7");
        assert!(second.unwrap_err().to_string().ends_with("why\n"));
    }
}

//! Imports run one way: no file of a crate imports itself through others, and shared code imports no check.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// Each folder of sources, and the modules in it, besides `checks`, that may import a check.
const CRATES: &[(&str, &[&str])] = &[
    // These three stand between the table of checks and the crate's users.
    ("instrument/src", &["check_set", "instrument", "table"]),
    // It adds the checks to each new device.
    ("layer/src", &["loader"]),
];

/// A path from the root of a crate, or as it is written.
type Name = Vec<String>;

/// What one file declares and names.
#[derive(Default)]
struct File {
    /// Whether it has more than `mod` and `use` lines.
    has_code: bool,
    defined: BTreeSet<String>,
    /// The last word of each `use`, which may be `*`, and its path.
    uses: Vec<(String, Name)>,
    /// The same for those that are public.
    exports: Vec<(String, Name)>,
    /// The paths in its code, and the words in its top-level macro calls.
    paths: Vec<Name>,
}

fn flatten(tree: &UseTree, prefix: &[String], all: &mut Vec<(String, Name)>) {
    let with = |last: &syn::Ident| [prefix, &[last.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident), all),
        UseTree::Group(group) => group.items.iter().for_each(|tree| flatten(tree, prefix, all)),
        UseTree::Name(name) if name.ident == "self" => {
            all.extend(prefix.last().map(|last| (last.clone(), prefix.to_vec())))
        }
        UseTree::Name(name) => all.push((name.ident.to_string(), with(&name.ident))),
        UseTree::Rename(name) => all.push((name.rename.to_string(), with(&name.ident))),
        UseTree::Glob(_) => all.push(("*".into(), prefix.to_vec())),
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &Item) {
        self.has_code |= !matches!(item, Item::Use(_) | Item::Mod(_));
        self.defined.extend(match item {
            Item::Const(it) => Some(it.ident.to_string()),
            Item::Enum(it) => Some(it.ident.to_string()),
            Item::Fn(it) => Some(it.sig.ident.to_string()),
            Item::Macro(it) => it.ident.as_ref().map(ToString::to_string),
            Item::Static(it) => Some(it.ident.to_string()),
            Item::Struct(it) => Some(it.ident.to_string()),
            Item::Trait(it) => Some(it.ident.to_string()),
            Item::Type(it) => Some(it.ident.to_string()),
            _ => None,
        });
        match item {
            // An inline module holds unit tests.
            Item::Mod(_) => return,
            Item::Use(it) => {
                flatten(&it.tree, &[], &mut self.uses);
                if !matches!(it.vis, Visibility::Inherited) {
                    flatten(&it.tree, &[], &mut self.exports);
                }
            }
            // A table names the modules of its rows.
            Item::Macro(it) if it.ident.is_none() => {
                let text = it.mac.tokens.to_string();
                let code = text.split('"').step_by(2);
                let words =
                    code.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
                self.paths.extend(words.map(|word| vec!["self".into(), word.into()]));
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

/// The files of a crate, by the name of their module.
#[derive(Default)]
struct Crate(BTreeMap<Name, File>);

impl Crate {
    fn add(&mut self, module: Name, source: &str) {
        self.0.entry(module).or_default().visit_file(&syn::parse_file(source).unwrap());
    }

    fn read(&mut self, folder: &Path, module: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
            let is_own = matches!(stem.as_str(), "mod" | "lib");
            let module = Vec::from_iter(module.iter().cloned().chain((!is_own).then_some(stem)));
            if path.is_dir() {
                self.read(&path, &module);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.add(module, &fs::read_to_string(path).unwrap());
            }
        }
    }

    /// The module that defines what `from` calls `path`. `None` if that is in another crate.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Name> {
        let (first, rest) = path.split_first()?;
        let imported =
            self.0[from].uses.iter().find(|(word, own)| word == first && own[0] != *first);
        match first.as_str() {
            "crate" => Some(self.find(&[], rest)),
            "self" | "super" => Some(self.find(from, path)),
            _ if let Some((_, own)) = imported => self.resolve(from, &[own, rest].concat()),
            _ => self.0.contains_key(&[from, &path[..1]].concat()).then(|| self.find(from, path)),
        }
    }

    /// Follows `path` down from `module`, and through what is exported again.
    fn find(&self, module: &[String], path: &[String]) -> Name {
        let Some((first, rest)) = path.split_first() else { return module.to_vec() };
        let child = [module, &path[..1]].concat();
        let exported = |(word, own): &(String, Name)| match word.as_str() {
            "*" => Some(self.find(&self.resolve(module, own)?, path))
                .filter(|found| self.0[found].defined.contains(first)),
            _ => (word == first).then(|| self.resolve(module, &[own, rest].concat()))?,
        };
        match first.as_str() {
            "self" => self.find(module, rest),
            "super" => self.find(&module[..module.len() - 1], rest),
            _ if self.0.contains_key(&child) => self.find(&child, rest),
            _ => self.0[module].exports.iter().find_map(exported).unwrap_or(module.to_vec()),
        }
    }

    /// What each file imports. One that only declares and exports its children imports nothing.
    fn imports(&self) -> BTreeMap<&Name, BTreeSet<Name>> {
        let of = |module: &Name, file: &File| {
            let paths = file.uses.iter().map(|(_, path)| path).chain(&file.paths);
            let found = paths.filter(|_| file.has_code).filter_map(|it| self.resolve(module, it));
            found.filter(|other| other != module).collect()
        };
        self.0.iter().map(|(module, file)| (module, of(module, file))).collect()
    }

    /// Each cycle, and each import of a check by a module that is not among `above_checks`.
    fn faults(&self, above_checks: &[&str]) -> BTreeSet<String> {
        let (imports, mut faults) = (self.imports(), BTreeSet::new());
        for (&module, imported) in &imports {
            let name = module.join("::");
            let is_in = |outer: &&str| format!("{name}::").starts_with(&format!("{outer}::"));
            if !above_checks.iter().chain(&["checks"]).any(is_in) {
                let checks =
                    imported.iter().filter(|it| it.first().is_some_and(|it| it == "checks"));
                faults.extend(checks.map(|check| format!("{name} imports {}", check.join("::"))));
            }
            // The shortest way back, through later names only, so that a cycle is told once.
            let (mut ways, mut seen) = (VecDeque::from([(module, name.clone())]), BTreeSet::new());
            while let Some((last, way)) = ways.pop_front() {
                if imports[last].contains(module) {
                    faults.insert(format!("{way} -> {name}"));
                    break;
                }
                let onward =
                    imports[last].iter().filter(|&next| next > module && seen.insert(next));
                ways.extend(onward.map(|next| (next, format!("{way} -> {}", next.join("::")))));
            }
        }
        faults
    }
}

#[test]
fn imports_run_one_way() {
    for (folder, above_checks) in CRATES {
        let mut sources = Crate::default();
        sources.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder), &[]);
        let faults = sources.faults(above_checks);
        assert!(faults.is_empty(), "in {folder}: {faults:#?}");
    }
}

#[test]
fn faults_are_found_through_exports_and_tables() {
    let mut sources = Crate::default();
    sources.add(Name::new(), "mod plan; mod checks; mod top; pub use checks::mesh::Rule;");
    for (module, source) in [
        ("plan", "mod a; mod b; mod c; pub use self::{a::*, b::*};"),
        ("plan::a", "use super::B; pub struct A(B);"),
        ("plan::b", "pub struct B; fn f(_: crate::plan::A) {}"),
        ("plan::c", "use crate::Rule; struct C(Rule);"),
        ("checks", "pub mod mesh; table! { Mesh(mesh) }"),
        ("checks::mesh", "use super::Check; pub struct Rule(Check);"),
        ("top", "use crate::checks::mesh; struct Top(mesh::Rule);"),
    ] {
        sources.add(module.split("::").map(String::from).collect(), source);
    }
    let expected = [
        "checks -> checks::mesh -> checks",
        "plan::a -> plan::b -> plan::a",
        "plan::c imports checks::mesh",
    ];
    assert_eq!(Vec::from_iter(sources.faults(&["top"])), expected);
}

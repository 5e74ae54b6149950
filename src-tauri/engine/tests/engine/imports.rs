//! No two modules of a crate import each other, and the engine's folders are layers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Ident, LitStr, Token, UseTree, token};

/// The engine's folders. Each may use those before it.
const LAYERS: [&str; 11] =
    ["puzzle", "games", "play", "levels", "protocol", "player", "save", "sync", "view", "screens", "app"];

/// A path from a crate's root.
type Names = Vec<String>;
/// An edge joins two siblings: the modules at which the importer's path and the imported one part.
type Edges = BTreeMap<String, BTreeSet<String>>;

/// Notes what each module names through `crate::` or `super::`, its unit tests apart.
#[derive(Default)]
struct Imports {
    module: Names,
    modules: BTreeSet<Names>,
    named: Vec<(Names, Names)>,
}

impl Imports {
    fn read_folder(&mut self, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let outer = self.module.clone();
            self.module.extend((!["mod", "lib", "main"].contains(&name)).then(|| name.to_owned()));
            if path.is_dir() {
                self.read_folder(&path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.read(&fs::read_to_string(&path).unwrap());
            }
            self.module = outer;
        }
    }

    fn read(&mut self, source: &str) {
        self.modules.insert(self.module.clone());
        self.visit_file(&syn::parse_file(source).unwrap());
    }

    fn note(&mut self, path: Names) {
        let ups = path.iter().take_while(|&name| name == "super").count();
        let whole = match path.first() {
            Some(first) if first == "crate" => path[1..].to_vec(),
            _ if ups > 0 => [&self.module[..self.module.len() - ups], &path[ups..]].concat(),
            _ => return,
        };
        self.named.push((self.module.clone(), whole));
    }

    fn note_tree(&mut self, start: &[String], tree: &UseTree) {
        let with = |name: &Ident| [start, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.note_tree(&with(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.note_tree(start, tree)),
            UseTree::Name(name) => self.note(with(&name.ident)),
            UseTree::Rename(name) => self.note(with(&name.ident)),
            UseTree::Glob(_) => self.note(start.to_vec()),
        }
    }

    /// Macros and attributes have no grammar but their own, so a path is looked for at each token.
    fn search(&mut self, tokens: TokenStream) {
        let search = |input: ParseStream| -> syn::Result<()> {
            while !input.is_empty() {
                if (input.peek(Token![crate]) || input.peek(Token![super])) && input.peek2(Token![::]) {
                    self.note_next_path(input);
                } else if input.peek(LitStr) {
                    // As in `#[serde(with = "crate::…")]`.
                    input.parse::<LitStr>()?.parse().iter().for_each(|path| self.visit_path(path));
                } else if let TokenTree::Group(group) = input.parse()? {
                    self.search(group.stream());
                }
            }
            Ok(())
        };
        search.parse2(tokens).unwrap();
    }

    fn note_next_path(&mut self, input: ParseStream) {
        let mut path = Vec::new();
        while let Ok(name) = Ident::parse_any(input) {
            path.push(name.to_string());
            if input.parse::<Token![::]>().is_err() {
                break;
            } else if input.peek(token::Brace) {
                return self.note_tree(&path, &input.parse().unwrap());
            }
        }
        self.note(path);
    }

    fn edges(&self) -> Edges {
        let mut edges = Edges::new();
        for (module, path) in &self.named {
            let parting = module.iter().zip(path).position(|(ours, theirs)| ours != theirs);
            if let Some(at) = parting.filter(|&at| self.modules.contains(&path[..=at])) {
                edges.entry(module[..=at].join("::")).or_default().insert(path[..=at].join("::"));
            }
        }
        edges
    }
}

impl Visit<'_> for Imports {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.content.is_some() && item.ident != "tests" {
            self.module.push(item.ident.to_string());
            self.modules.insert(self.module.clone());
            visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.search(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.search(list.tokens.clone());
    }
}

/// The sources of the crate in that folder of `src-tauri`.
fn sources(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder).join("src")
}

fn edges_of(folder: &str) -> Edges {
    let mut imports = Imports::default();
    imports.read_folder(&sources(folder));
    imports.edges()
}

fn circles_in(edges: &Edges) -> Vec<String> {
    fn follow<'a>(edges: &'a Edges, way: &[&'a str], seen: &mut BTreeSet<&'a str>) -> Vec<String> {
        let (&module, before) = way.split_last().unwrap();
        if let Some(start) = before.iter().position(|&earlier| earlier == module) {
            return vec![way[start..].join(" → ")];
        }
        let onward = edges.get(module).filter(|_| seen.insert(module)).into_iter().flatten();
        onward.flat_map(|next| follow(edges, &[way, &[next.as_str()]].concat(), seen)).collect()
    }
    let mut seen = BTreeSet::new();
    edges.keys().flat_map(|module| follow(edges, &[module.as_str()], &mut seen)).collect()
}

fn upward_in(edges: &Edges) -> Vec<String> {
    let pairs = (0..LAYERS.len()).flat_map(|at| LAYERS[at..].iter().map(move |later| (LAYERS[at], *later)));
    pairs
        .filter(|&(layer, later)| edges.get(layer).is_some_and(|used| used.contains(later)))
        .map(|(layer, later)| format!("{layer} uses {later}"))
        .collect()
}

#[test]
fn no_crate_has_an_import_circle() {
    for folder in [".", "engine", "server", "web"] {
        let edges = edges_of(folder);
        assert!(!edges.is_empty() || folder == "web", "the imports of {folder} were found");
        assert_eq!(circles_in(&edges), [""; 0], "in {folder}");
    }
}

#[test]
fn the_engines_top_holds_nothing_but_lib_rs_and_its_layers_folders() {
    let top = fs::read_dir(sources("engine")).unwrap().map(|entry| entry.unwrap().file_name());
    let expected = LAYERS.into_iter().chain(["lib.rs"]).map(Into::into);
    assert_eq!(top.collect::<BTreeSet<_>>(), expected.collect());
}

#[test]
fn each_of_the_engines_folders_uses_only_those_before_it() {
    let edges = edges_of("engine");
    assert!(edges["app"].contains("screens"), "its imports were found");
    assert_eq!(upward_in(&edges), [""; 0]);
}

#[test]
fn an_import_is_found_however_it_is_written_and_not_in_comments_or_unit_tests() {
    let faults_of = |play: &str| {
        let mut imports = Imports::default();
        for (module, source) in [("app", "use crate::play::Attempt;"), ("play", play)] {
            imports.module = vec![module.to_owned()];
            imports.read(source);
        }
        let edges = imports.edges();
        [circles_in(&edges), upward_in(&edges)].concat()
    };
    for source in [
        "use crate::{games::{A, B}, app as other};",
        "use super::app::*;",
        "mod inner { type A = Vec<super::super::app::App>; }",
        r#"fn f() { g("//", crate::app::h::<u8>()) }"#,
        "fn f() { assert!(matches!(a, crate::app::A { .. })); }",
        "macro_rules! m { ($name:ident) => { $crate::app::$name }; }",
        "m! { use crate::{games, app}; }",
        r#"struct A(#[serde(with = "crate::app::form")] u8);"#,
    ] {
        assert_eq!(faults_of(source), ["app → play → app", "play uses app"], "{source}");
    }
    for source in ["/// [`crate::app`]\nstruct A;", "#[cfg(test)] mod tests { use crate::app; }"] {
        assert_eq!(faults_of(source), [""; 0], "{source}");
    }
}

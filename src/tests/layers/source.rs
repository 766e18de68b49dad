//! Which file uses which, as far as paths show it. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};
use syn::{
    Expr, Item, UseTree, Visibility,
    buffer::{Cursor, TokenBuffer},
    visit::{self, Visit},
};

type Path = Vec<String>;
/// For each file, the files that it uses, each with one of the names that it uses there.
pub type Imports = BTreeMap<String, BTreeMap<String, String>>;

/// The crate's modules, by their paths from its root.
#[derive(Default)]
pub struct Source(BTreeMap<Path, Module>);

#[derive(Default)]
struct Module {
    file: String,
    defined: BTreeSet<String>,
    /// What each `use` binds, under its name here, or under `*`.
    bound: Vec<(String, Path)>,
    /// The paths in its code and in each `use` that is no re-export.
    used: Vec<Path>,
    children: Vec<(String, Child)>,
}

enum Child {
    Inline(Module),
    /// In a file that is named after it, or after the first `path` among its attributes.
    File(Option<String>),
}

impl Source {
    pub fn read(text_of: &dyn Fn(&str) -> Option<String>) -> Self {
        let parse = |file: String| {
            let items = syn::parse_file(&text_of(&file)?).expect(&file).items;
            Some(Module::new(file, &items))
        };
        let mut source = Self::default();
        let mut next = vec![(Path::new(), parse("lib.rs".into()).unwrap())];
        while let Some((at, mut module)) = next.pop() {
            for (name, child) in module.children.drain(..) {
                let whole = [&at[..], &[name]].concat();
                let child = match child {
                    Child::Inline(child) => Some(child),
                    Child::File(Some(file)) => parse(format!("{}/{file}", at.join("/"))),
                    Child::File(None) => parse(whole.join("/") + ".rs")
                        .or_else(|| parse(whole.join("/") + "/mod.rs")),
                };
                let child = child.unwrap_or_else(|| panic!("{whole:?} has no file"));
                next.push((whole, child));
            }
            source.0.insert(at, module);
        }
        source
    }

    /// Every path as it is written, with its file.
    pub fn paths(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.0.values().flat_map(|module| {
            let bound = module.bound.iter().map(|(_, path)| path);
            bound.chain(&module.used).map(|path| (&*module.file, path))
        })
    }

    pub fn imports(&self) -> Imports {
        let mut imports = Imports::new();
        for (at, module) in &self.0 {
            let others = imports.entry(module.file.clone()).or_default();
            for path in &module.used {
                if let Some((home, Some(name))) = self.resolve(at, path, false, &mut Vec::new()) {
                    others.insert(self.0[&home].file.clone(), name);
                }
            }
            others.remove(&module.file);
        }
        imports
    }

    /// The module that a path names, or the item and the module that defines it. A function may
    /// share its name with a module, so `goes_on` says that more segments follow.
    fn resolve(
        &self,
        at: &[String],
        path: &[String],
        goes_on: bool,
        asked: &mut Vec<Path>,
    ) -> Option<(Path, Option<String>)> {
        let Some((name, rest)) = path.split_first() else {
            return Some((at.to_vec(), None));
        };
        let found = match name.as_str() {
            "crate" => (Path::new(), None),
            "super" => (at.split_last()?.1.to_vec(), None),
            "self" => (at.to_vec(), None),
            _ => self.look_up(at, name, goes_on || !rest.is_empty(), asked)?,
        };
        match found {
            (module, None) => self.resolve(&module, rest, goes_on, asked),
            item => Some(item),
        }
    }

    fn look_up(
        &self,
        at: &[String],
        name: &str,
        goes_on: bool,
        asked: &mut Vec<Path>,
    ) -> Option<(Path, Option<String>)> {
        let (module, whole) = (&self.0[at], [at, &[name.to_owned()]].concat());
        let child = self.0.contains_key(&whole).then(|| (whole.clone(), None));
        let is_function = name.starts_with(char::is_lowercase);
        if child.is_some() && goes_on || asked.contains(&whole) {
            return child;
        } else if module.defined.contains(name) && !(goes_on && is_function) {
            return Some((at.to_vec(), Some(name.to_owned())));
        }
        asked.push(whole);
        let bound = |wanted| module.bound.iter().filter(move |(name, _)| name == wanted);
        let found = match bound(name).next() {
            None if child.is_none() => bound("*").find_map(|(_, glob)| {
                let path = [&glob[..], &[name.to_owned()]].concat();
                let found = self.resolve(at, &path, goes_on, asked);
                found.filter(|(_, item)| item.as_ref().is_none_or(|item| !glob.contains(item)))
            }),
            _ => bound(name).find_map(|(_, path)| self.resolve(at, path, goes_on, asked)),
        };
        asked.pop();
        found.or(child)
    }
}

impl Module {
    fn new(file: String, items: &[Item]) -> Self {
        let mut module = Self {
            file,
            ..Self::default()
        };
        items.iter().for_each(|item| module.visit_item(item));
        module
    }

    fn bind(&mut self, mut path: Path, tree: &UseTree, is_re_export: bool) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.bind(path, &step.tree, is_re_export);
            }
            UseTree::Group(group) => {
                let trees = group.items.iter();
                return trees.for_each(|tree| self.bind(path.clone(), tree, is_re_export));
            }
            UseTree::Glob(_) => return self.bound.push(("*".into(), path)),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(name) => (&name.ident, Some(name.rename.to_string())),
        };
        let name = name.or_else(|| path.last().filter(|_| last == "self").cloned());
        path.push(last.to_string());
        self.used.extend((!is_re_export).then(|| path.clone()));
        self.bound.push((name.unwrap_or(last.to_string()), path));
    }

    /// A lone word in lower case is a variable, unless it is called.
    fn mention(&mut self, path: Path, is_called: bool) {
        if is_called || path.len() > 1 || path[0].starts_with(char::is_uppercase) {
            self.used.push(path);
        }
    }

    /// Finds the paths in a macro's tokens, and the types that it is given to declare.
    fn scan(&mut self, mut tokens: Cursor<'_>) {
        let mut is_member = false;
        while let Some((_, mut rest)) = tokens.token_tree() {
            if let Some((inner, ..)) = tokens.any_group() {
                self.scan(inner);
            } else if let Some((word, after)) = tokens.ident().filter(|_| !is_member) {
                let declared = after.ident().filter(|_| word == "struct" || word == "enum");
                self.defined
                    .extend(declared.map(|(name, _)| name.to_string()));
                let mut path = vec![word.to_string()];
                while let Some((word, after)) = past(rest, "::").and_then(Cursor::ident) {
                    path.push(word.to_string());
                    rest = after;
                }
                self.mention(path, past(rest, "!").unwrap_or(rest).any_group().is_some());
            }
            (is_member, tokens) = (past(tokens, ".").is_some(), rest);
        }
    }
}

fn past<'a>(tokens: Cursor<'a>, marks: &str) -> Option<Cursor<'a>> {
    marks.chars().try_fold(tokens, |tokens, mark| {
        let (found, rest) = tokens.punct()?;
        (found.as_char() == mark).then_some(rest)
    })
}

fn words(path: &syn::Path) -> Path {
    let segments = path.segments.iter();
    segments.map(|segment| segment.ident.to_string()).collect()
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Impl(item) => (&item.attrs, None),
            Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
            Item::Mod(item) => (&item.attrs, None),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Use(item) => (&item.attrs, None),
            _ => return,
        };
        let lists = attributes.iter().flat_map(|it| it.meta.require_list());
        let lists: Vec<_> = lists.map(|list| list.tokens.to_string()).collect();
        if lists.iter().any(|condition| condition == "test") {
            return;
        }
        self.defined.extend(name.map(ToString::to_string));
        match item {
            Item::Mod(child) => {
                let path = |list: &String| Some(list.split_once("path = ")?.1.replace('"', ""));
                let content = match &child.content {
                    Some((_, items)) => Child::Inline(Self::new(self.file.clone(), items)),
                    None => Child::File(lists.iter().find_map(path)),
                };
                self.children.push((child.ident.to_string(), content));
            }
            Item::Use(item) => {
                let is_private = matches!(item.vis, Visibility::Inherited);
                self.bind(Path::new(), &item.tree, !is_private);
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(words(path), false);
        visit::visit_path(self, path);
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let Expr::Path(function) = &*call.func {
            self.mention(words(&function.path), true);
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.mention(words(&call.path), true);
        self.scan(TokenBuffer::new2(call.tokens.clone()).begin());
    }
}

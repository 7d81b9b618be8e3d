//! Turns the table of checks into the types that list them.

/// Declares `Check`, `Rule` and `ChosenChecks`. A row is `Variant(module) "name" list "summary";`.
///
/// The list is `default` or `all`. The module has a `Rule`, a function `explain`, and a
/// [`ShaderCheck`](super::ShaderCheck) named as the variant. A check with no shader part has no module.
macro_rules! check_table {
    ($($check:ident $(($module:ident))? $name:literal $list:ident $summary:literal;)+) => {
        use $crate::analysis::Access;
        use $crate::host::{Explanation, Host};
        use $crate::plan::{Fault, Inspection, Outcome, ShaderCheck, ShaderState, Site};

        /// One thing that vksan can look for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Check {
            $(#[doc = concat!("`", $name, "`: ", $summary, ".")] $check,)+
        }

        impl Check {
            /// Every check, in the order that lists show them.
            pub const ALL: &[Check] = &[$(Check::$check),+];

            /// The name that users type.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            /// What the check finds, in one line.
            pub fn summary(self) -> &'static str {
                [$($summary),+][self as usize]
            }

            pub(crate) fn is_default(self) -> bool {
                [$(stringify!($list)),+][self as usize] == "default"
            }
        }

        /// What a site requires.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[serde(tag = "check", rename_all = "kebab-case")]
        pub enum Rule {
            $($(#[doc = concat!("A rule of `", $name, "`.")] $check($module::Rule),)?)+
        }

        impl Rule {
            /// The check that it belongs to.
            pub fn check(&self) -> Check {
                match self {
                    $($(Self::$check(rule) => {
                        let _: &$module::Rule = rule;
                        Check::$check
                    })?)+
                }
            }

            pub(crate) fn explain(self, fault: &Fault<'_>, host: &mut dyn Host) -> Vec<Explanation> {
                match self {
                    $($(Self::$check(rule) => Vec::from_iter($module::explain(rule, fault, host)),)?)+
                }
            }
        }

        /// The checks that are on, as one. Each step is a direct call, so a default one costs nothing.
        #[derive(Default)]
        pub(crate) struct ChosenChecks {
            $($($module: Option<$module::$check>,)?)+
        }

        impl ShaderCheck for ChosenChecks {
            type Rule = Rule;

            fn begin(&mut self, shader: &mut ShaderState<'_>) {
                $($(if shader.runs($name) {
                    self.$module.insert(Default::default()).begin(shader);
                })?)+
            }

            fn access(&mut self, at: &mut Inspection<'_, '_, Rule>, access: &Access) -> Outcome {
                let mut outcome = Ok(());
                $($(if let Some(check) = &mut self.$module {
                    outcome = outcome.and(at.show(Rule::$check, |at| check.access(at, access)));
                })?)+
                outcome
            }

            fn precondition(&mut self, at: &mut Inspection<'_, '_, Rule>) {
                $($(if let Some(check) = &mut self.$module {
                    at.show(Rule::$check, |at| check.precondition(at));
                })?)+
            }

            fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
                $($(if let Some(check) = &mut self.$module
                    && let Err(reason) = at.show(Rule::$check, |at| check.instruction(at))
                {
                    at.shader.unchecked(at.instruction, reason);
                })?)+
                Ok(())
            }

            fn end(&mut self, shader: &mut ShaderState<'_>) -> Vec<Site<Rule>> {
                let mut sites = Vec::new();
                $($(if let Some(check) = &mut self.$module {
                    sites.extend(check.end(shader).into_iter().map(|site| site.map(Rule::$check)));
                })?)+
                sites
            }
        }
    };
}

pub(crate) use check_table;

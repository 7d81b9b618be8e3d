//! `vksan install`, `uninstall` and `completions`. The loader itself says what it finds.

use std::fs;

use crate::sandbox::{DATA, Sandbox, VKSAN};

pub const APPLICATION: &str = "demo --application";
pub const FINDING: &str = "particles[i].velocity = v;";

#[test]
fn the_loader_finds_the_users_layer_until_it_is_uninstalled() {
    #[cfg(windows)]
    let (_registry, before) = (crate::windows::registry(), crate::windows::users_layers());
    let sandbox = Sandbox::new();
    sandbox.vksan("install").expect(0, &[]);
    sandbox.vksan("install").expect(0, &[]);
    sandbox.vksan(APPLICATION).expect(0, &[FINDING]);
    sandbox.vksan("uninstall").expect(0, &[]);
    let data = sandbox.path(DATA);
    assert!(!data.join("vksan").exists());
    assert_eq!(fs::read_dir(data.join("vulkan/explicit_layer.d")).unwrap().count(), 0);
    #[cfg(windows)]
    assert_eq!(crate::windows::users_layers(), before);
    assert!(sandbox.vksan("uninstall").expect(0, &[]).stdout.starts_with("nothing to remove"));
}

#[test]
fn a_prefix_can_be_moved() {
    let sandbox = Sandbox::new();
    sandbox.vksan("install --prefix first").expect(0, &[]);
    fs::rename(sandbox.path("first"), sandbox.path("second")).unwrap();
    let mut application = sandbox.command(VKSAN, APPLICATION);
    application.env("VK_LAYER_PATH", sandbox.path("second/share/vulkan/explicit_layer.d"));
    sandbox.finish(&mut application).expect(0, &[FINDING]);
    sandbox.vksan("uninstall --prefix second").expect(0, &[]);
    sandbox.finish(&mut application).expect(2, &["the layer is missing"]);
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let run = Sandbox::new().vksan(&format!("completions {shell}"));
        assert!(run.expect(0, &[]).stdout.contains("only-shaders"), "{shell}");
    }
}

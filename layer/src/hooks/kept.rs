//! Creates and destroys the objects that are [kept](crate::context::kept) for making other forms of a pipeline.
//!
//! They are made without the application's allocation callbacks, which need not last as long.

use crate::context::kept::KeptObject;
use crate::ffi::*;

macro_rules! kept {
    ($hooks:ident: $($create:ident $output:ident $(, $destroy:ident $handle:ident)?;)+) => {$(
        $hooks.around(|device, call: &Call<$create>| {
            // SAFETY: the callbacks are optional.
            unsafe { call.down_with(device, $create { p_allocator: std::ptr::null(), ..call.raw() }) }
        });
        $hooks.after(|device, call: &Done<$create>| {
            // SAFETY: it was created so, and the next hook does not call down.
            let kept = unsafe { KeptObject::new(&device.driver, call.$output()) };
            device.kept.insert(kept.id, kept);
        });
        $($hooks.instead(|device, call: &Call<$destroy>| drop(device.kept.remove(call.$handle.into())));)?
    )+};
}

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    kept! { hooks:
        CreateDescriptorSetLayout set_layout, DestroyDescriptorSetLayout descriptor_set_layout;
        CreateRenderPass render_pass, DestroyRenderPass render_pass;
        CreateRenderPass2 render_pass;
        CreateSampler sampler, DestroySampler sampler;
        CreateSamplerYcbcrConversion ycbcr_conversion, DestroySamplerYcbcrConversion ycbcr_conversion;
    }
}

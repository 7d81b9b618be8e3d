//! Presented frames, and the images of a swapchain.

use vksan_tests::ash::{ext, khr};
use vksan_tests::vk::ImageUsageFlags as Usage;
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

const USAGE: Usage = Usage::from_raw(Usage::COLOR_ATTACHMENT.as_raw() | Usage::SAMPLED.as_raw());

fn setup() -> Setup {
    let setup =
        Setup::default().instance_extensions(&[khr::surface::NAME, ext::headless_surface::NAME]);
    setup.extensions(&[khr::swapchain::NAME])
}

/// Lends `body` a swapchain and the format of its images, and then destroys it.
fn with_swapchain<R>(gpu: &Gpu, body: impl FnOnce(vk::SwapchainKHR, vk::Format) -> R) -> R {
    with_surface(gpu, |info| {
        let api = gpu.load(khr::swapchain::Device::new);
        let swapchain = raw!(api.create_swapchain(&info, None)).unwrap();
        let result = body(swapchain, info.image_format);
        raw!(api.destroy_swapchain(swapchain, None));
        result
    })
}

/// Lends `body` the description of a swapchain, and then destroys its surface.
fn with_surface<R>(gpu: &Gpu, body: impl FnOnce(vk::SwapchainCreateInfoKHR) -> R) -> R {
    let headless = ext::headless_surface::Instance::new(entry(), &gpu.instance);
    let surface = raw!(headless.create_headless_surface(&Default::default(), None)).unwrap();
    let (surfaces, physical) =
        (khr::surface::Instance::new(entry(), &gpu.instance), gpu.instance.physical_device);
    let limits =
        raw!(surfaces.get_physical_device_surface_capabilities(physical, surface)).unwrap();
    let format =
        raw!(surfaces.get_physical_device_surface_formats(physical, surface)).unwrap()[0].format;
    let info = vk::SwapchainCreateInfoKHR::default()
        .surface(surface)
        .min_image_count(limits.min_image_count)
        .image_format(format)
        .image_extent(vk::Extent2D { width: 4, height: 4 })
        .image_array_layers(1)
        .image_usage(USAGE)
        .pre_transform(vk::SurfaceTransformFlagsKHR::IDENTITY)
        .composite_alpha(vk::CompositeAlphaFlagsKHR::OPAQUE)
        .present_mode(vk::PresentModeKHR::FIFO);
    let result = body(info);
    raw!(surfaces.destroy_surface(surface, None));
    result
}

/// The number and the handle of the next image.
fn acquire(gpu: &Gpu, swapchain: vk::SwapchainKHR) -> (u32, vk::Image) {
    let (api, fence) = (gpu.load(khr::swapchain::Device::new), gpu.fence());
    let images = raw!(api.get_swapchain_images(swapchain)).unwrap();
    let (number, _) =
        raw!(api.acquire_next_image(swapchain, u64::MAX, Default::default(), fence)).unwrap();
    gpu.wait(fence);
    (number, images[number as usize])
}

#[test]
fn each_presented_frame_has_its_finding() {
    let gpu = gpu!(setup());
    let (probe, api) = (Probe::new(&gpu), gpu.load(khr::swapchain::Device::new));
    with_swapchain(&gpu, |swapchain, _| {
        for frame in 0..10 {
            let (number, image) = acquire(&gpu, swapchain);
            let drawn = [gpu.own(raw!(gpu.create_semaphore(&Default::default(), None)))];
            let commands = gpu.record(|c| {
                probe.read(c, 3 + frame % 2).transition(image, vk::ImageLayout::PRESENT_SRC_KHR)
            });
            let (handles, swapchains, numbers) = ([commands.handle], [swapchain], [number]);
            let batch =
                vk::SubmitInfo::default().command_buffers(&handles).signal_semaphores(&drawn);
            gpu.submit_batches(&[batch], vk::Fence::null());
            let info =
                vk::PresentInfoKHR::default().wait_semaphores(&drawn).swapchains(&swapchains);
            raw!(api.queue_present(*gpu.queue.lock().unwrap(), &info.image_indices(&numbers)))
                .unwrap();
        }
        raw!(gpu.device_wait_idle()).unwrap();
    });
    gpu.expect(&[(); 5].map(|()| DISPATCH.overrun()));
}

/// An image of the program's own, in the memory of the swapchain's image `number`.
fn alias(gpu: &Gpu, swapchain: vk::SwapchainKHR, format: vk::Format, number: u32) -> vk::Image {
    let mut of = vk::ImageSwapchainCreateInfoKHR::default().swapchain(swapchain);
    let info = Image::describe(format, 4, 4).usage(USAGE).push_next(&mut of);
    let image = gpu.own(raw!(gpu.create_image(&info, None)));
    let mut place =
        vk::BindImageMemorySwapchainInfoKHR::default().swapchain(swapchain).image_index(number);
    let bind = vk::BindImageMemoryInfo::default().image(image).push_next(&mut place);
    raw!(gpu.bind_image_memory2(&[bind])).unwrap();
    image
}

/// A probe with two textures, and a kernel that gives the `value`.
fn reader<'g>(gpu: &'g Gpu, value: &str) -> (Probe<'g>, Pipeline) {
    let probe = Probe::with(gpu, &[texture(0).count(2).bindless()]);
    let pipeline = probe.pipeline(&kernel(&format!(
        "layout(binding = 0) uniform sampler2D t[2];
        void main() {{ result.v[0] = {value}; }}",
    )));
    (probe, pipeline)
}

fn general(gpu: &Gpu, image: vk::Image, format: vk::Format) -> Descriptor {
    Descriptor::Image(vk::DescriptorImageInfo {
        sampler: gpu.sampler(),
        image_view: gpu.view(image, &Image::describe(format, 4, 4)),
        image_layout: vk::ImageLayout::GENERAL,
    })
}

#[test]
fn a_view_goes_with_the_swapchain_of_its_image() {
    let gpu = gpu!(setup().features(&[feature::BINDLESS]));
    let (probe, pipeline) = reader(&gpu, "textureSize(t[p.i], 0).x");
    for is_alias in [false, true] {
        with_swapchain(&gpu, |swapchain, format| {
            let (number, given) = acquire(&gpu, swapchain);
            let image = if is_alias { alias(&gpu, swapchain, format, number) } else { given };
            gpu.run(|c| c.initialise(image));
            probe.write(1, &[general(&gpu, image, format)]);
            assert_eq!(probe.run(&pipeline, 1, &[]), [4]);
        });
        assert_eq!(probe.run(&pipeline, 1, &[DISPATCH.destroyed()]), [0]);
    }
}

#[test]
fn an_image_in_the_same_memory_may_give_a_swapchains_image_its_layout() {
    let gpu = gpu!(setup().features(&[feature::BINDLESS]));
    let (probe, pipeline) = reader(&gpu, "uint(texelFetch(t[p.i], ivec2(0), 0).x)");
    with_swapchain(&gpu, |swapchain, format| {
        let (number, image) = acquire(&gpu, swapchain);
        probe.write(1, &[general(&gpu, image, format)]);
        probe.run(&pipeline, 1, &[DISPATCH.rule("imageLayout-00344")]);
        let alias = alias(&gpu, swapchain, format, number);
        for _ in 0..2 {
            gpu.run(|c| c.initialise(alias));
            probe.run(&pipeline, 1, &[]);
            gpu.run(|c| c.transition(image, vk::ImageLayout::PRESENT_SRC_KHR));
        }
    });
}

#[test]
fn a_new_image_may_have_the_handle_of_one_that_a_retired_swapchain_had() {
    in_own_process(&[("VKSAN_TESTS_SWAPCHAINS", "reused")], || {
        let gpu = gpu!(setup().layers(Layers::Vksan).disguised().features(&[feature::BINDLESS]));
        let (probe, pipeline) = reader(&gpu, "textureSize(t[p.i], 0).x");
        let api = gpu.load(khr::swapchain::Device::new);
        with_surface(&gpu, |info| {
            let old = raw!(api.create_swapchain(&info, None)).unwrap();
            raw!(api.get_swapchain_images(old)).unwrap();
            let new = raw!(api.create_swapchain(&info.old_swapchain(old), None)).unwrap();
            let (_, image) = acquire(&gpu, new);
            gpu.run(|c| c.initialise(image));
            probe.write(1, &[general(&gpu, image, info.image_format)]);
            raw!(api.destroy_swapchain(old, None));
            assert_eq!(probe.run(&pipeline, 1, &[]), [4]);
            raw!(api.destroy_swapchain(new, None));
        });
        assert_eq!(probe.run(&pipeline, 1, &[DISPATCH.destroyed()]), [0]);
    });
}

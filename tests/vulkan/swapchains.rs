//! Presented frames, and the images of a swapchain.

use vksan_tests::ash::{ext, khr};
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

fn setup() -> Setup {
    let setup =
        Setup::default().instance_extensions(&[khr::surface::NAME, ext::headless_surface::NAME]);
    setup.extensions(&[khr::swapchain::NAME])
}

/// Lends `body` a swapchain and the format of its images, and then destroys it.
fn with_swapchain<R>(gpu: &Gpu, body: impl FnOnce(vk::SwapchainKHR, vk::Format) -> R) -> R {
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
        .image_usage(vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::SAMPLED)
        .pre_transform(vk::SurfaceTransformFlagsKHR::IDENTITY)
        .composite_alpha(vk::CompositeAlphaFlagsKHR::OPAQUE)
        .present_mode(vk::PresentModeKHR::FIFO);
    let api = gpu.load(khr::swapchain::Device::new);
    let swapchain = raw!(api.create_swapchain(&info, None)).unwrap();
    let result = body(swapchain, format);
    raw!(api.destroy_swapchain(swapchain, None));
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

#[test]
fn a_view_goes_with_the_swapchain_of_its_image() {
    let gpu = gpu!(setup().features(&[feature::BINDLESS]));
    let probe = Probe::with(&gpu, &[texture(0).count(2).bindless()]);
    let pipeline = probe.pipeline(&kernel(
        "layout(binding = 0) uniform sampler2D t[2];
        void main() { result.v[0] = textureSize(t[p.i], 0).x; }",
    ));
    with_swapchain(&gpu, |swapchain, format| {
        let (_, image) = acquire(&gpu, swapchain);
        gpu.run(|c| c.initialise(image));
        let view = gpu.view(image, &Image::describe(format, 4, 4));
        let info = vk::DescriptorImageInfo {
            sampler: gpu.sampler(),
            image_view: view,
            image_layout: vk::ImageLayout::GENERAL,
        };
        probe.write(1, &[Descriptor::Image(info)]);
        assert_eq!(probe.run(&pipeline, 1, &[]), [4]);
    });
    assert_eq!(probe.run(&pipeline, 1, &[DISPATCH.destroyed()]), [0]);
}

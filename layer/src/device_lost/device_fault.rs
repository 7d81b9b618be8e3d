//! What the driver says of a lost device, through `VK_EXT_device_fault`.

use std::ffi::c_char;

use ash::vk::{self, DeviceFaultAddressTypeEXT as Type};
use vksan_report::Finding;

use crate::context::debug_output::DebugOutput;
use crate::context::driver::Driver;
use crate::resources::address_map::{AddressMap, Range};

/// A driver may list an address for every wave that was running.
const MOST_RECORDS: u32 = 16;

/// Adds the driver's report to `finding`. The device must be lost.
pub fn explain(driver: &Driver, addresses: &AddressMap, finding: &mut Finding) {
    let mut counts = vk::DeviceFaultCountsEXT::default();
    let ask = |counts: &mut vk::DeviceFaultCountsEXT<'static>, info| {
        // SAFETY: the feature is enabled, the device is lost, and each array has room for its count.
        unsafe { driver.next.get_device_fault_info_ext(driver.handle, counts, info) }.as_raw() >= 0
    };
    if !ask(&mut counts, std::ptr::null_mut()) {
        return;
    }
    let mut places =
        vec![vk::DeviceFaultAddressInfoEXT::default(); counts.address_info_count as usize];
    let mut codes =
        vec![vk::DeviceFaultVendorInfoEXT::default(); counts.vendor_info_count as usize];
    let mut info = vk::DeviceFaultInfoEXT {
        p_address_infos: places.as_mut_ptr(),
        p_vendor_infos: codes.as_mut_ptr(),
        ..Default::default()
    };
    counts.vendor_binary_size = 0;
    if !ask(&mut counts, &mut info) {
        return;
    }

    let description = text(&info.description);
    if !description.is_empty() {
        finding.notes.push(format!("the driver says: {description}"));
    }
    places.truncate(counts.address_info_count as usize);
    places.retain(|place| place.address_type != Type::NONE);
    // Accesses come before instruction pointers.
    places.sort_by_key(|place| place.address_type);
    for place in places.iter().take(MOST_RECORDS as usize) {
        let note = describe(place, addresses, &driver.debug, finding);
        finding.notes.push(note);
    }
    for code in codes.iter().take(counts.vendor_info_count.min(MOST_RECORDS) as usize) {
        let (what, code, data) =
            (text(&code.description), code.vendor_fault_code, code.vendor_fault_data);
        finding.notes.push(format!("vendor's code {code:#x}, with data {data:#x}: {what}"));
    }
}

fn text(characters: &[c_char]) -> String {
    let bytes = characters.iter().map(|c| c.to_ne_bytes()[0]).take_while(|&byte| byte != 0);
    String::from_utf8_lossy(&bytes.collect::<Vec<_>>()).trim().into()
}

fn describe(
    place: &vk::DeviceFaultAddressInfoEXT,
    addresses: &AddressMap,
    debug: &DebugOutput,
    finding: &mut Finding,
) -> String {
    let (what, is_data) = match place.address_type {
        Type::READ_INVALID => ("invalid read", true),
        Type::WRITE_INVALID => ("invalid write", true),
        Type::EXECUTE_INVALID => ("invalid execution", false),
        Type::INSTRUCTION_POINTER_INVALID => ("invalid instruction", false),
        Type::INSTRUCTION_POINTER_FAULT => ("faulting instruction", false),
        _ => ("running instruction", false),
    };
    let mask = place.address_precision.saturating_sub(1);
    let (first, last) = (place.reported_address & !mask, place.reported_address | mask);
    let mut note = match mask {
        0 => format!("{what} at {first:#x}"),
        _ => format!("{what} between {first:#x} and {last:#x}"),
    };
    let near = [place.reported_address, first, last].into_iter().filter(|_| is_data);
    let gap = |range: &Range| {
        let end = range.start.saturating_add(range.size - 1);
        range.start.saturating_sub(last).max(first.saturating_sub(end))
    };
    if let Some(range) = near.filter_map(|address| addresses.near(address)).min_by_key(gap) {
        let relation = match (gap(&range), range.start > last) {
            (0, _) if mask == 0 => format!("at offset {} of", first - range.start),
            (0, _) => "which overlaps".into(),
            (gap, true) => format!("{gap} bytes before"),
            (gap, false) => format!("{} bytes past the end of", gap - 1),
        };
        let (buffer, size) = (range.buffer.describe(debug), range.size);
        note += &format!(", {relation} {buffer} ({size} bytes at {:#x})", range.start);
        note.extend(range.destruction().map(|destruction| format!(", {destruction}")));
        finding.objects.push(range.buffer.id.with_name(range.buffer.name(debug)));
    }
    note
}

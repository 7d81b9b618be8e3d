#version 450
// Needs SPIR-V 1.3.
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) queuefamilycoherent buffer Queue { uint head; uint items[]; };
layout(binding = 1) workgroupcoherent volatile buffer Scratch { uint scratch[]; };
layout(binding = 2, r32ui) queuefamilycoherent uniform uimageBuffer marks;

void main() {
    uint at = atomicLoad(head, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
    scratch[at] = items[at] + imageLoad(marks, int(at)).x;
    imageStore(marks, int(at), uvec4(scratch[at + 1]));
    atomicStore(items[at], 0u, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
}

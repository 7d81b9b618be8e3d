#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Program { uint code[]; } programs[2];

uint next(inout uint counter) {
    return programs[0].code[counter++];
}

void main() {
    uint counter = gl_GlobalInvocationID.x, stack[4], depth = 0;
    while (programs[0].code[counter] != 0) {
        switch (next(counter)) {
        case 1: stack[depth++] = next(counter);
        case 2: programs[1].code[counter] = stack[depth - 1]; break;
        case 3: continue;
        case 4: return;
        default:
            do { depth--; } while (programs[depth & 1].code[stack[depth]] > 9);
        }
        for (uint i = 0; i < depth; i += programs[1].code[i]) {
            atomicCompSwap(programs[1].code[i], depth, counter);
        }
    }
}

// A number that stands for some bytes, to tell whether they have changed. Saves hold these, so the sums
// must never change. It is 64-bit FNV-1a, which no change of a single byte escapes.
#pragma once

#include <stdint.h>
#include <string.h>

typedef uint64_t Digest;

#define DIGEST_OF_NOTHING ((Digest)0xcbf29ce484222325U)

static inline Digest digest_bytes(Digest digest, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        digest = (digest ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
    return digest;
}

// NULL counts as empty.
static inline Digest digest_text(Digest digest, const char *text) {
    return text ? digest_bytes(digest, text, strlen(text) + 1) : digest_bytes(digest, "", 1);
}

static inline Digest digest_number(Digest digest, int number) {
    uint32_t bits = (uint32_t)number;
    const unsigned char bytes[] = {bits & 255, bits >> 8 & 255, bits >> 16 & 255, bits >> 24};
    return digest_bytes(digest, bytes, sizeof bytes);
}

/* curvegen.h, which is built without GMP. */
#include <curvegen.h>
#include <stdio.h>
#include <string.h>

static int failures;

static void expect(bool holds, const char *condition, int line) {
    if (holds) return;
    failures++;
    fprintf(stderr, "line %d: expected %s (%s)\n", line, condition, curvegen_last_error());
}

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == CURVEGEN_OK)
#define FAILS(call, status, words) EXPECT((call) == (status) && strstr(curvegen_last_error(), words))

static curvegen_element *variables[64];
static size_t variable_count;

static curvegen_element *drawn(const curvegen_curve *curve, curvegen_group group) {
    curvegen_element **e = &variables[variable_count++];
    OK(curvegen_element_new(e, curve, group));
    OK(curvegen_set_random(*e));
    return *e;
}

static bool equal(const curvegen_element *a, const curvegen_element *b) {
    bool is_equal = false;
    OK(curvegen_equal(&is_equal, a, b));
    return is_equal;
}

static void check_group(const curvegen_curve *curve, curvegen_group group) {
    curvegen_element *a = drawn(curve, group), *b = drawn(curve, group), *c = drawn(curve, group);
    const curvegen_element *bases[] = {a, b}, *scalars[] = {drawn(curve, CURVEGEN_ZR), drawn(curve, CURVEGEN_ZR)};
    for (curvegen_form form = CURVEGEN_UNCOMPRESSED; form <= CURVEGEN_COMPRESSED; form++) {
        uint8_t bytes[576];
        size_t length = 0, expected = 0;
        OK(curvegen_length(&expected, curve, group, form));
        EXPECT(curvegen_to_bytes(NULL, 0, &length, a, form) == CURVEGEN_SHORT_BUFFER && length == expected);
        OK(curvegen_to_bytes(bytes, sizeof bytes, NULL, a, form));
        OK(curvegen_set_identity(c));
        EXPECT(curvegen_from_bytes(c, bytes, length - 1) == CURVEGEN_BAD_ENCODING && !equal(a, c));
        EXPECT(curvegen_from_bytes(c, bytes, length) == CURVEGEN_OK && equal(a, c));
    }
    curvegen_element *sum = drawn(curve, group);
    OK(curvegen_sum_of_multiples(sum, bases, scalars, 2));
    EXPECT(curvegen_msm_vartime(c, bases, scalars, 2) == CURVEGEN_OK && equal(c, sum));
    OK(curvegen_mul(a, a, scalars[0]));
    OK(curvegen_mul(b, b, scalars[1]));
    EXPECT(curvegen_add(a, a, b) == CURVEGEN_OK && equal(a, sum));
    OK(curvegen_sum_of_multiples(sum, NULL, NULL, 0));
    EXPECT(curvegen_sub(a, a, a) == CURVEGEN_OK && equal(a, sum));
}

/* The first bytes of a point of RFC 9380, appendix J.9.1. */
static void check_hash(const curvegen_curve *curve) {
    const char *tag = "QUUX-V01-CS02-with-BLS12381G1_XMD:SHA-256_SSWU_RO_";
    curvegen_element *p = drawn(curve, CURVEGEN_G1);
    uint8_t bytes[96] = {0};
    OK(curvegen_hash(p, (const uint8_t *)"abc", 3, (const uint8_t *)tag, strlen(tag)));
    OK(curvegen_to_bytes(bytes, sizeof bytes, NULL, p, CURVEGEN_UNCOMPRESSED));
    EXPECT(!memcmp(bytes, "\x03\x56\x7b\xc5\xef\x9c\x69\x0c", 8));
}

static void check_prepared(const curvegen_curve *curve) {
    curvegen_element *p = drawn(curve, CURVEGEN_G1), *q = drawn(curve, CURVEGEN_G2);
    curvegen_element *e = drawn(curve, CURVEGEN_GT), *f = drawn(curve, CURVEGEN_GT);
    curvegen_prepared *prepared = NULL;
    OK(curvegen_prepared_new(&prepared, q));
    OK(curvegen_pairing(e, p, q));
    EXPECT(curvegen_prepared_pairing(f, prepared, p) == CURVEGEN_OK && equal(e, f));
    FAILS(curvegen_prepared_pairing(f, prepared, q), CURVEGEN_DIFFERENT_GROUPS, "groups");
    FAILS(curvegen_prepared_pairing(p, prepared, p), CURVEGEN_DIFFERENT_GROUPS, "groups");
    curvegen_prepared_free(prepared);
}

static void check_errors(const curvegen_curve *curve) {
    curvegen_curve *other = NULL;
    FAILS(curvegen_curve_load(&other, "p256"), CURVEGEN_BAD_PARAMETERS, "p256");
    FAILS(curvegen_curve_read(&other, "absent.toml"), CURVEGEN_BAD_PARAMETERS, "absent.toml");
    FAILS(curvegen_generate_a1(&other, NULL, 0), CURVEGEN_BAD_PARAMETERS, "order");
    FAILS(curvegen_generate_g(&other, 9563, 500), CURVEGEN_BAD_PARAMETERS, "no Freeman curve");
    FAILS(curvegen_cm_generate(&other, 6, 9563, "1 2"), CURVEGEN_BAD_ARGUMENT, "three");
    OK(curvegen_generate_d(&other, 9563, 500));
    curvegen_curve_free(other);
    OK(curvegen_generate_a(&other, 40, 100, NULL, NULL));
    curvegen_element *x = drawn(curve, CURVEGEN_ZR), *p = drawn(curve, CURVEGEN_G1), *q = drawn(curve, CURVEGEN_G2);
    FAILS(curvegen_set(p, drawn(other, CURVEGEN_G1)), CURVEGEN_DIFFERENT_GROUPS, "groups");
    FAILS(curvegen_add(p, p, q), CURVEGEN_DIFFERENT_GROUPS, "groups");
    FAILS(curvegen_pairing(x, p, q), CURVEGEN_DIFFERENT_GROUPS, "groups");
    FAILS(curvegen_add(p, p, NULL), CURVEGEN_BAD_ARGUMENT, "null");
    FAILS(curvegen_set_random(NULL), CURVEGEN_BAD_ARGUMENT, "null");
    FAILS(curvegen_element_new(&x, curve, 9), CURVEGEN_BAD_ARGUMENT, "no group");
    FAILS(curvegen_from_form(x, NULL, 0, CURVEGEN_X_ONLY), CURVEGEN_BAD_ARGUMENT, "no form");
    FAILS(curvegen_from_text(p, "[1, 1]"), CURVEGEN_BAD_ENCODING, "curve");
    OK(curvegen_set_identity(x));
    FAILS(curvegen_invert(x, x), CURVEGEN_NO_SOLUTION, "inverse");
    curvegen_curve_free(other);
}

int main(void) {
    curvegen_curve *curve = NULL;
    char *name = NULL;
    OK(curvegen_curve_load(&curve, "family = \"bls12\"\nz = \"-0xd201000000010000\""));
    EXPECT(curvegen_curve_name(&name, curve) == CURVEGEN_OK && !strcmp(name, "BLS12-381"));
    curvegen_text_free(name);
    for (curvegen_group group = CURVEGEN_ZR; group <= CURVEGEN_GT; group++) check_group(curve, group);
    check_hash(curve);
    check_prepared(curve);
    check_errors(curve);
    curvegen_curve_free(curve);
    while (variable_count) curvegen_element_free(variables[--variable_count]);
    return failures != 0;
}

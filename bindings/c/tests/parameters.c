/* The generators, the random sources and the program's allocator. */
#include "helpers.h"

static long allocations, releases;

static void *counted_malloc(size_t size) {
    allocations++;
    return malloc(size);
}

static void *counted_realloc(void *memory, size_t size) {
    allocations += !memory;
    return realloc(memory, size);
}

static void counted_free(void *memory) {
    releases++;
    free(memory);
}

static void write_and_clear(char *text, pbc_param_t param) {
    FILE *stream = fmemopen(text, MOST_BYTES, "w");
    pbc_param_out_str(stream, param);
    fclose(stream);
    pbc_param_clear(param);
}

/* The parameters are bilinear, and their text gives the same pairing. */
static void check_generated(pbc_param_t param, const char *type, size_t r_bits) {
    pairing_t pairing, again;
    char text[MOST_BYTES];
    pairing_init_pbc_param(pairing, param);
    write_and_clear(text, param);
    EXPECT(!strncmp(text, type, strlen(type)) && mpz_sizeinbase(pairing->r, 2) == r_bits);
    size_t length = strlen(text);
    strcat(text, "this is past the length");
    EXPECT(!pairing_init_set_buf(again, text, length));

    element_ptr p = drawn(pairing->G1), q = drawn(again->G2), n = drawn(again->Zr);
    element_ptr left = fresh(pairing->GT), right = fresh(again->GT);
    element_pairing(left, p, q);
    element_pow_zn(left, left, n);
    element_pow_zn(p, p, n);
    element_pairing(right, p, q);
    EXPECT(equal(left, right) && !element_is1(left));
    pairing_clear(pairing);
    finish(again);
}

static void check_generators(void) {
    pbc_param_t param;
    pbc_param_init_a_gen(param, 40, 100);
    check_generated(param, "type a\n", 40);
    pbc_param_init_e_gen(param, 40, 128);
    check_generated(param, "type e\n", 40);
    pbc_param_init_f_gen(param, 64);
    check_generated(param, "type f\n", 64);

    mpz_t n;
    mpz_init_set_ui(n, 4294967291);
    mpz_mul_ui(n, n, 4294967279);
    pbc_param_init_a1_gen(param, n);
    pairing_t pairing;
    pairing_init_pbc_param(pairing, param);
    EXPECT(!mpz_cmp(pairing->r, n));
    check_generated(param, "type a1\n", 64);
    element_ptr p = drawn(pairing->G1), q = drawn(pairing->G1), e = fresh(pairing->GT);
    element_mul_si(p, p, 4294967291);
    element_mul_si(q, q, 4294967279);
    element_pairing(e, p, q);
    EXPECT(element_is1(e) && !element_is0(p) && !element_is0(q));
    mpz_clear(n);
    finish(pairing);
}

static int generate_from(pbc_cm_ptr cm, void *param) {
    mpz_submul(cm->n, cm->h, cm->r);
    EXPECT(!mpz_sgn(cm->n));
    mpz_mul(cm->n, cm->h, cm->r);
    (cm->k == 6 ? pbc_param_init_d_gen : pbc_param_init_g_gen)(param, cm);
    return (int)mpz_sizeinbase(cm->q, 2);
}

static int count_curve(pbc_cm_ptr cm, void *count) {
    *(int *)count += cm->D > 0;
    return 0;
}

static void check_complex_multiplication(void) {
    pbc_param_t param;
    EXPECT(pbc_cm_search_d(generate_from, param, 9563, 500) == 201);
    check_generated(param, "type d\n", 181);
    EXPECT(pbc_cm_search_g(generate_from, param, 35707, 500) == 301);
    check_generated(param, "type g\n", 279);

    int count = 0;
    EXPECT(!pbc_cm_search_d(count_curve, &count, 9563, 200) && !pbc_cm_search_d(count_curve, &count, 0, 500) && !count);
    EXPECT(!pbc_cm_search_d(count_curve, &count, 9563, 201) && count == 1);
}

static void check_seeds(pairing_t pairing) {
    element_ptr points[3];
    char texts[3][MOST_BYTES];
    for (unsigned i = 0; i < 3; i++) {
        pbc_random_set_deterministic(i / 2);
        points[i] = drawn(pairing->G1);
        pbc_param_t param;
        pbc_param_init_a_gen(param, 40, 100);
        write_and_clear(texts[i], param);
    }
    EXPECT(equal(points[0], points[1]) && !equal(points[0], points[2]));
    EXPECT(!strcmp(texts[0], texts[1]) && strcmp(texts[0], texts[2]));
}

static void from_the_top(mpz_t out, mpz_t limit, void *distance) { mpz_sub_ui(out, limit, *(unsigned *)distance); }

static void check_sources(pairing_t pairing) {
    mpz_t n, limit;
    mpz_init(n);
    mpz_init_set_ui(limit, 5);
    unsigned seen = 0, distance = 2;
    for (int i = 0; i < 300; i++) {
        pbc_mpz_random(n, limit);
        seen |= 1u << mpz_get_ui(n);
    }
    EXPECT(seen == 31);

    pbc_random_set_function(from_the_top, &distance);
    pbc_mpz_randomb(n, 8);
    EXPECT(!mpz_cmp_ui(n, 254) && equal(drawn(pairing->Zr), integer(pairing->Zr, -2)));

    FILE *file = fopen("random bytes", "wb");
    fputs("\x07\x05\x0b", file);
    fclose(file);
    pbc_random_set_file("random bytes");
    pbc_mpz_random(limit, limit);
    EXPECT(!mpz_cmp_ui(limit, 3));
    mpz_clears(n, limit, NULL);
}

int main(void) {
    pbc_set_memory_functions(counted_malloc, counted_realloc, counted_free);
    pbc_set_msg_to_stderr(0);
    check_generators();
    check_complex_multiplication();
    pairing_t pairing;
    EXPECT(!pairing_init_set_str(pairing, "pbc-a"));
    check_sources(pairing);
    check_seeds(pairing);
    finish(pairing);
    EXPECT(allocations > 0 && allocations == releases);
    return pbc_err_count != 0;
}

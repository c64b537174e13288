/* Bad input and misuse, each in a process of its own: the status, and what standard error says. */
#include <sys/wait.h>
#include <unistd.h>

#include "helpers.h"

enum { FATAL = 128 };

static FILE *messages;

static int is_child(void) {
    messages = tmpfile();
    if (fork()) return 0;
    dup2(fileno(messages), STDERR_FILENO);
    return 1;
}

/* With no words, the child must have said nothing. */
static int child_ended(int expected, const char *words) {
    int status;
    wait(&status);
    char text[MOST_BYTES] = "";
    rewind(messages);
    size_t length = fread(text, 1, sizeof text - 1, messages);
    fclose(messages);
    if (WIFEXITED(status) && WEXITSTATUS(status) == expected && (words ? !!strstr(text, words) : !length)) return 1;
    fprintf(stderr, "status %d: %s", status, text);
    return 0;
}

#define RETURNS(status, words, call)        \
    do {                                    \
        if (is_child()) _exit(call);        \
        EXPECT(child_ended(status, words)); \
    } while (0)
#define DIES(words, ...) RETURNS(FATAL, words, (__VA_ARGS__, 0))

static void check_parameters(void) {
    pairing_t pairing;
    pbc_param_t param;
    RETURNS(0, "warning: curve", pairing_init_set_str(pairing, "pbc-a"));
    RETURNS(0, NULL, (pbc_set_msg_to_stderr(0), pairing_init_set_str(pairing, "pbc-a")));
    RETURNS(1, "12x", pairing_init_set_str(pairing, "type a\nq 12x\n"));
    RETURNS(1, "did you mean `bls12-381`", pbc_param_init_set_str(param, "bls12-318"));
    RETURNS(1, "error: ", pairing_init_set_str(pairing, ""));
    RETURNS(1, "null", pairing_init_set_str(pairing, NULL));
    DIES("were refused", pairing_init_set_str(pairing, "none"), pairing_is_symmetric(pairing));
    DIES("absent.param", pbc_demo_pairing_init(pairing, 2, (char *[]){"test", "absent.param"}));
    DIES("r_bits is 0", pbc_param_init_a_gen(param, 0, 512));
    DIES("negative", pbc_param_init_f_gen(param, -1));
    mpz_t n;
    mpz_init_set_ui(n, 1000);
    DIES("factor 2 or 3", pbc_param_init_a1_gen(param, n));
    mpz_clear(n);
    pbc_cm_t cm;
    pbc_cm_init(cm);
    DIES("must be 10", pbc_param_init_g_gen(param, cm));
    DIES("the limit is", cm->k = 6, cm->D = 2000000003, pbc_param_init_d_gen(param, cm));
    DIES("q must be a prime", cm->k = 6, cm->D = 11, pbc_param_init_d_gen(param, cm));
    DIES("null", pbc_cm_search_d(NULL, NULL, 9563, 500));
    pbc_cm_clear(cm);
}

static void check_mixing(pairing_t pairing, pairing_t other) {
    element_ptr x = drawn(pairing->Zr), p = drawn(pairing->G1), q = drawn(pairing->G2), e = fresh(pairing->GT);
    DIES("element_mul: expected an element of G1, found one of G2", element_mul(p, p, q));
    DIES("of G1, found one of G2", element_pairing(e, q, p));
    DIES("of GT, found one of Zr", element_pairing(x, p, q));
    DIES("of Zr, found one of G1", element_pow_zn(p, p, p));
    DIES("of Zr, found one of Fq", element_set(x, element_x(p)));
    DIES("different pairings", element_cmp(x, fresh(other->Zr)));
    DIES("different pairings", element_pow2_zn(p, p, x, p, fresh(other->Zr)));
    DIES("different pairings", pairing_apply(e, p, q, other));
    DIES("cleared", element_clear(p), element_random(p));
    DIES("belongs to its element", element_clear(element_x(p)));
}

static void check_values(pairing_t pairing) {
    element_ptr x = fresh(pairing->Zr), p = drawn(pairing->G1), e = fresh(pairing->GT);
    unsigned char bytes[MOST_BYTES] = {0};
    bytes[element_to_bytes(bytes, p) - 1] ^= 1;
    RETURNS(0, "curve", element_from_bytes(p, bytes));
    RETURNS(0, "subgroup", element_from_bytes(e, bytes));
    RETURNS(1, "error: ", (element_from_bytes(p, bytes), element_set0(p), element_is0(p)));
    DIES("were refused", element_from_bytes(p, bytes), element_is0(p));
    DIES("were refused", element_set_str(p, "[1, ", 10), element_double(p, p));
    RETURNS(0, "error: ", element_set_str(p, "", 10));
    RETURNS(0, "expected a number", element_set_str(x, "none", 10));
    DIES("from 2 to 36", element_set_str(x, "1", 1));
    DIES("items that were set", element_set1(element_x(p)), element_is0(p));
    DIES("no inverse", element_div(x, x, x));
    DIES("0 and 1", element_set_si(p, 2));
    DIES("no such form", element_to_bytes_x_only(bytes, e));
    DIES("no power of g", element_dlog_brute_force(x, fresh(pairing->G1), p));
}

static void check_support(pairing_t pairing) {
    DIES("fatal: 7 words\n", pbc_die("%d words", 7));
    RETURNS(0, "a\nwarning: b\nerror: c\n", (pbc_info("a"), pbc_warn("b"), pbc_error("c"), 0));
    RETURNS(1, "FAIL: expected 1 > 2", (EXPECT(1 > 2), pbc_err_count));
    DIES("cannot allocate", pbc_calloc(SIZE_MAX, 2));
    DIES("cannot open absent", pbc_random_set_file("absent"));
    DIES("run out", pbc_random_set_file("/dev/null"), drawn(pairing->Zr));
}

int main(void) {
    check_parameters();
    pairing_t pairing, other;
    EXPECT(!pairing_init_set_str(pairing, "pbc-d159") && !pairing_init_set_str(other, "pbc-a"));
    /* It has warned once. */
    RETURNS(0, NULL, pairing_init_set_str(other, "pbc-a"));
    check_mixing(pairing, other);
    check_values(pairing);
    check_support(pairing);
    pairing_clear(other);
    return finish(pairing);
}

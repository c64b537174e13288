"""Loading curves, and their answers against outside vectors."""

import json
import pickle

import pytest

from curvegen import Curve, Error, Factors

BLS12_381 = 'family = "bls12"\nz = "-0xd201000000010000"\n'


def test_a_name_a_text_and_a_file_give_one_curve(tmp_path):
    (tmp_path / "curve.toml").write_text("\ufeff" + BLS12_381, encoding="utf-8", newline="\r\n")
    curve, z = Curve("bls12-381"), -0xD201000000010000
    others = [Curve(BLS12_381), Curve.from_text(BLS12_381), Curve.from_file(tmp_path / "curve.toml")]
    assert {curve, *others, Curve.from_text(curve.to_text())} == {curve}
    assert curve != Curve("bn254")
    assert (curve.order, curve.modulus) == (z**4 - z**2 + 1, (z - 1) ** 2 * curve.order // 3 + z)
    assert (curve.is_symmetric, curve.has_pbc_encoding, curve.weakness) == (False, False, None)
    assert "bls12-381" in Curve.names()


@pytest.mark.parametrize(
    ("load", "cause"),
    [
        (lambda: Curve("bls12-318"), "did you mean"),
        (lambda: Curve("p256"), "no shipped curve with a pairing"),
        (lambda: Curve.from_text("type a\nq 12x\n"), "12x"),
        (lambda: Curve.from_file("no-such-file.toml"), "no-such-file.toml"),
        (lambda: Curve.generate_a(1, 2), "bits"),
    ],
)
def test_bad_parameters_name_their_cause(load, cause):
    with pytest.raises(Error, match=cause):
        load()


def test_a_weak_curve_warns_once(python):
    program = "from curvegen import Curve\nCurve('pbc-a')\nCurve('pbc-a')\nCurve('bls12-381')"
    assert python("-W", "always", "-c", program).stderr.count("WeakCurveWarning") == 1


@pytest.mark.parametrize("name", ["a", "d159", "f"])
def test_pbc_answers(vectors, name):
    curve = Curve.from_file(vectors / "pbc" / "param" / f"{name}.param")
    answers = json.loads((vectors / "pbc" / "answers" / f"{name}.json").read_text())
    for case in answers["cases"]:
        p, q = curve.G1.from_text(case["P"]["text"]), curve.G2.from_bytes(bytes.fromhex(case["Q"]["compressed"]))
        a = curve.Zr.from_bytes(bytes.fromhex(case["a"]["bytes"]))
        assert (q * a).to_bytes().hex() == case["aQ"]["bytes"]
        assert (curve.pairing(p, q) ** a).to_bytes().hex() == case["e_pow_a"]["bytes"]
    for case in answers["from_hash"]:
        assert str(curve.G1.from_hash_legacy_vartime(bytes.fromhex(case["input"]))) == case["G1"]["text"]


@pytest.mark.parametrize("group", ["G1", "G2"])
def test_rfc_9380(vectors, group):
    suite = json.loads((vectors / "rfc9380" / f"BLS12381{group}_XMD-SHA-256_SSWU_RO_.json").read_text())
    target = getattr(Curve("bls12-381"), group)
    assert suite["vectors"]
    for case in suite["vectors"]:
        x, y = (f"[{case['P'][c]}]" if group == "G2" else case["P"][c] for c in "xy")
        assert target.hash(case["msg"].encode(), suite["dst"].encode()) == target.from_text(f"[{x}, {y}]")


@pytest.mark.parametrize(
    ("generate", "bits"),
    [
        (lambda: Curve.generate_a(64, 128), 64),
        (lambda: Curve.generate_d(9563), 181),
        (lambda: Curve.generate_e(40, 160), 40),
        (lambda: Curve.generate_f(80), 80),
        (lambda: Curve.generate_g(35707, 301), 279),
    ],
)
def test_fresh_parameters_are_bilinear(generate, bits):
    curve = generate()
    p, q = curve.G1.generator(), curve.G2.generator()
    assert abs(curve.order.bit_length() - bits) <= 1
    assert curve.pairing(p * 3, q * 5) == curve.pairing(p, q) ** 15 != curve.GT.identity()


def test_a_composite_order_splits_into_subgroups():
    curve, factors = Curve.generate_a1_vartime(128)
    first, second = Factors.from_text_vartime(curve, factors.to_text()).subgroups
    assert int(first.order) * int(second.order) == curve.order
    assert curve.pairing(first.g1_generator(), second.g1_generator()).is_identity()
    assert first.project(curve.GT.generator()) == first.gt_generator()
    point = curve.G1.random()
    assert first.project(point) + second.project(point) == point
    assert str(first.order) not in curve.to_text() + repr(factors) + repr(first)
    with pytest.raises(ZeroDivisionError):
        first.order.invert()
    with pytest.raises(TypeError):
        pickle.dumps(factors)

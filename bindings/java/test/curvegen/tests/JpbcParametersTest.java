package curvegen.tests;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotSame;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import curvegen.Curve;
import it.unisa.dia.gas.jpbc.Element;
import it.unisa.dia.gas.jpbc.Pairing;
import it.unisa.dia.gas.jpbc.PairingParameters;
import it.unisa.dia.gas.plaf.jpbc.pairing.PairingFactory;
import it.unisa.dia.gas.plaf.jpbc.pairing.a.TypeACurveGenerator;
import it.unisa.dia.gas.plaf.jpbc.pairing.a1.TypeA1CurveGenerator;
import it.unisa.dia.gas.plaf.jpbc.pairing.d.TypeDCurveGenerator;
import it.unisa.dia.gas.plaf.jpbc.pairing.e.TypeECurveGenerator;
import it.unisa.dia.gas.plaf.jpbc.pairing.f.TypeFCurveGenerator;
import it.unisa.dia.gas.plaf.jpbc.pairing.g.TypeGCurveGenerator;
import it.unisa.dia.gas.plaf.jpbc.pairing.parameters.PropertiesParameters;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Finding, generating and saving parameters. */
public class JpbcParametersTest {
    private static final PairingParameters SMALL = new TypeACurveGenerator(40, 96).generate();

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private static SecureRandom seeded() throws NoSuchAlgorithmException {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(1);
        return random;
    }

    private static void assertBilinear(Pairing pairing) {
        Element p = pairing.getG1().newRandomElement();
        Element q = pairing.getG2().newRandomElement();
        Element n = pairing.getZr().newRandomElement();
        Element e = pairing.pairing(p, q);
        assertFalse(e.isOne());
        assertEquals(e.powZn(n), pairing.pairing(p.powZn(n), q));
    }

    private String save(String name, byte[] bytes) throws IOException {
        return Files.write(folder.getRoot().toPath().resolve(name), bytes).toString();
    }

    private static void assertRefused(String cause, Runnable call) {
        String message = assertThrows(IllegalArgumentException.class, call::run).getMessage();
        assertTrue(message, message.contains(cause));
    }

    @Test
    public void generatorsGivePairingsOfTheirSizes() {
        List<PairingParameters> all = Arrays.asList(new TypeACurveGenerator(96, 200, true).generate(),
            new TypeA1CurveGenerator(3, 32).generate(), new TypeECurveGenerator(96, 256).generate(),
            new TypeFCurveGenerator(96).generate());
        for (PairingParameters parameters : all) {
            assertBilinear(PairingFactory.getPairing(parameters));
            assertEquals(12, PairingFactory.getPairing(parameters).getZr().getLengthInBytes(), 1);
        }
        assertEquals(50, all.get(0).getBytes("genNoCofac").length);
        assertEquals(32, all.get(1).getBigIntegerAt("n", 2).bitLength());
        assertRefused("r_bits", () -> new TypeACurveGenerator(3, 512).generate());
        assertRefused("-1", () -> new TypeFCurveGenerator(-1).generate());
    }

    @Test
    public void aDiscriminantGivesTypesDAndG() {
        PairingParameters d = new TypeDCurveGenerator(9563).generate();
        PairingParameters g = new TypeGCurveGenerator(35707).generate();
        assertEquals(1122591, d.getInt("h"));
        assertEquals(301, g.getBigInteger("q").bitLength());
        assertBilinear(PairingFactory.getPairing(d));
        assertBilinear(PairingFactory.getPairing(g));
        assertRefused("120", () -> new TypeGCurveGenerator(9563));
        assertThrows(IllegalStateException.class, () -> new TypeDCurveGenerator(7).generate());
    }

    @Test
    public void theGivenSourceIsUsed() throws NoSuchAlgorithmException {
        assertEquals(new TypeFCurveGenerator(seeded(), 80).generate(),
            new TypeFCurveGenerator(seeded(), 80).generate());
        assertEquals(PairingFactory.getPairing(SMALL, seeded()).getG1().newRandomElement(),
            PairingFactory.getPairing(SMALL, seeded()).getG1().newRandomElement());
    }

    @Test
    public void aFailingSourceThrowsItsOwnException() {
        SecureRandom failing = new SecureRandom() {
            private static final long serialVersionUID = 1;

            @Override
            public void nextBytes(byte[] bytes) {
                throw new SecurityException();
            }
        };
        assertThrows(SecurityException.class, () -> new TypeFCurveGenerator(failing, 80).generate());
    }

    @Test
    public void filesAreReadHoweverTheyWereSaved() throws IOException {
        String windows = "\ufeff# saved\r\n" + SMALL.toString(" = ").replace("\n", " \r\n");
        List<byte[]> files = Arrays.asList(SMALL.toString().getBytes(StandardCharsets.UTF_8),
            windows.getBytes(StandardCharsets.UTF_8), windows.getBytes(StandardCharsets.UTF_16LE),
            SMALL.toString(":").replace("\n", " # a note\n").getBytes(StandardCharsets.UTF_8));
        for (byte[] file : files) {
            String path = save("a.properties", file);
            assertEquals(SMALL.toString(), PairingFactory.getPairingParameters(path).toString());
            assertEquals(PairingFactory.getPairing(SMALL).getG1(), PairingFactory.getPairing(path).getG1());
        }
    }

    @Test
    public void resourcesAreFoundOnTheClassPath() throws IOException {
        save("resource.properties", SMALL.toString().getBytes(StandardCharsets.UTF_8));
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        URL[] roots = {folder.getRoot().toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(roots)) {
            Thread.currentThread().setContextClassLoader(loader);
            assertEquals(SMALL, PairingFactory.getPairingParameters("resource.properties"));
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Test
    public void namesAndDescriptionsSurviveTextAndSerialization() throws IOException, ClassNotFoundException {
        String description = "family = \"bls12\"\nz = \"-0xd201000000010000\"\n";
        String path = save("mine.toml", description.getBytes(StandardCharsets.UTF_8));
        for (String source : Arrays.asList("bls12-381", description, path)) {
            PairingParameters parameters = PairingFactory.getPairingParameters(source);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(parameters);
            }
            Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
            assertEquals(parameters, copy);
            assertEquals(Curve.named("bls12-381").order(), parameters.getBigInteger("r"));
            assertEquals(96, PairingFactory.getPairing(copy.toString()).getG1().getLengthInBytes());
        }
    }

    @Test
    public void faultsAreNamed() {
        assertRefused("`missing.properties` is no file", () -> PairingFactory.getPairing("missing.properties"));
        assertRefused("did you mean `bls12-381`", () -> PairingFactory.getPairing("bls12-318"));
        assertRefused("given twice", () -> PairingFactory.getPairing(SMALL + "exp1 3\n"));
        assertRefused("no entry `z`", () -> SMALL.getInt("z"));
        PropertiesParameters changed = new PropertiesParameters().load(SMALL.toString());
        assertBilinear(PairingFactory.getPairing(changed));
        changed.put("q", "12x");
        assertRefused("`q` is not a valid integer", () -> PairingFactory.getPairing(changed));
    }

    @Test
    public void settingsOfTheFactory() {
        PairingFactory factory = PairingFactory.getInstance();
        factory.setUsePBCWhenPossible(true);
        assertSame(PairingFactory.getPairing(SMALL), PairingFactory.getPairing(SMALL.toString()));
        try {
            factory.setImmutable(true);
            assertTrue(PairingFactory.getPairing(SMALL).getG1().newRandomElement().isImmutable());
            factory.setReuseInstance(false);
            assertNotSame(PairingFactory.getPairing(SMALL), PairingFactory.getPairing(SMALL));
        } finally {
            factory.setImmutable(false);
            factory.setReuseInstance(true);
        }
    }
}

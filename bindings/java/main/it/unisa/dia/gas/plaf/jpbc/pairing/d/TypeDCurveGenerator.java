package it.unisa.dia.gas.plaf.jpbc.pairing.d;

import curvegen.Parameters;
import it.unisa.dia.gas.jpbc.PairingParameters;
import it.unisa.dia.gas.jpbc.PairingParametersGenerator;
import it.unisa.dia.gas.plaf.jpbc.pairing.parameters.PropertiesParameters;
import java.util.Random;

/** Makes parameters of type d from a discriminant. */
public class TypeDCurveGenerator implements PairingParametersGenerator<PairingParameters> {
    private static final int MAX_BITS = 500;

    private int discriminant;

    public TypeDCurveGenerator() { }

    public TypeDCurveGenerator(int discriminant) {
        this.discriminant = checked(discriminant);
    }

    /** The parameters follow from the discriminant, so the source is not used. */
    public TypeDCurveGenerator(int discriminant, Random random) {
        this(discriminant);
    }

    private static int checked(int discriminant) {
        if (discriminant < 7 || discriminant % 4 != 3) {
            throw new IllegalArgumentException("the discriminant must be at least 7, and 3 (mod 4)");
        }
        return discriminant;
    }

    public int getDiscriminant() {
        return discriminant;
    }

    public void setDiscriminant(int discriminant) {
        this.discriminant = checked(discriminant);
    }

    /** Throws an {@link IllegalStateException} if the discriminant gives no curve, as most do. */
    @Override
    public PairingParameters generate() {
        try {
            return new PropertiesParameters().load(Parameters.typeD(discriminant, MAX_BITS));
        } catch (IllegalArgumentException cause) {
            throw new IllegalStateException(cause.getMessage(), cause);
        }
    }
}

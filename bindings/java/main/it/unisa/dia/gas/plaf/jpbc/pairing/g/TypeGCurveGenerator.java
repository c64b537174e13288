package it.unisa.dia.gas.plaf.jpbc.pairing.g;

import curvegen.Parameters;
import it.unisa.dia.gas.jpbc.PairingParameters;
import it.unisa.dia.gas.jpbc.PairingParametersGenerator;
import it.unisa.dia.gas.plaf.jpbc.pairing.parameters.PropertiesParameters;

/** Makes parameters of type g from a discriminant. */
public class TypeGCurveGenerator implements PairingParametersGenerator<PairingParameters> {
    private static final int MAX_BITS = 500;

    private int discriminant;

    public TypeGCurveGenerator() { }

    public TypeGCurveGenerator(int discriminant) {
        this.discriminant = checked(discriminant);
    }

    private static int checked(int discriminant) {
        if (discriminant % 120 != 43 && discriminant % 120 != 67) {
            throw new IllegalArgumentException("the discriminant must be positive, and 43 or 67 (mod 120)");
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
            return new PropertiesParameters().load(Parameters.typeG(discriminant, MAX_BITS));
        } catch (IllegalArgumentException cause) {
            throw new IllegalStateException(cause.getMessage(), cause);
        }
    }
}

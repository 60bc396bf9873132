package dev.trophic.agent.weave;

import static net.bytebuddy.jar.asm.Opcodes.ACONST_NULL;
import static net.bytebuddy.jar.asm.Opcodes.DUP;
import static net.bytebuddy.jar.asm.Opcodes.DUP2;
import static net.bytebuddy.jar.asm.Opcodes.DUP2_X1;
import static net.bytebuddy.jar.asm.Opcodes.DUP_X1;
import static net.bytebuddy.jar.asm.Opcodes.DUP_X2;
import static net.bytebuddy.jar.asm.Opcodes.GETFIELD;
import static net.bytebuddy.jar.asm.Opcodes.INVOKESTATIC;
import static net.bytebuddy.jar.asm.Opcodes.POP;
import static net.bytebuddy.jar.asm.Opcodes.POP2;
import static net.bytebuddy.jar.asm.Opcodes.SWAP;

import java.lang.invoke.MethodType;
import java.util.Arrays;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Type;

/**
 * Writes calls of hooks around single instructions. They leave the operands as they found them, and
 * need neither a branch nor a variable, so a method's frames stay valid. The comments show the top
 * of the stack.
 */
final class HookCalls {
  static final int EXTRA_STACK = 5;

  private static final String CALL =
      "(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;I)Ljava/lang/Object;";

  private final MethodVisitor out;

  HookCalls(MethodVisitor out) {
    this.out = out;
  }

  /** Shows a hook the value on top. */
  void value(Type type, int hook) {
    emit(type.getSize() == 2 ? DUP2 : DUP);
    box(type);
    emit(ACONST_NULL, ACONST_NULL);
    call(hook);
  }

  /** Shows a hook the new value, the owner and the old value of a field that is to be assigned. */
  void write(String owner, String field, Type type, int hook) {
    boolean wide = type.getSize() == 2;
    emit(wide ? DUP2_X1 : DUP_X1); // value owner value
    box(type);
    emit(SWAP, DUP_X1, DUP); // value owner value owner owner
    out.visitFieldInsn(GETFIELD, owner, field, type.getDescriptor());
    box(type);
    call(hook); // value owner
    emit(wide ? DUP_X2 : DUP_X1, POP);
  }

  /** Around {@code collection.add(element)}. */
  void addition(int before, Runnable original, Type result, int after) {
    emit(DUP2, ACONST_NULL);
    call(before);
    emit(DUP2);
    added(original, result, after);
  }

  /** Around {@code list.add(index, element)}. */
  void insertion(Runnable original, Type result, int after) {
    emit(DUP2_X1, POP2); // index element list
    emit(DUP_X2, DUP_X2, POP); // list list index element
    emit(DUP_X2); // list element list index element
    added(original, result, after);
  }

  private void added(Runnable original, Type result, int hook) {
    original.run();
    if (result.getSize() == 1) {
      emit(DUP_X2, POP); // result collection element
    }
    emit(ACONST_NULL);
    call(hook);
  }

  private void call(int hook) {
    out.visitLdcInsn(hook);
    out.visitMethodInsn(INVOKESTATIC, Type.getInternalName(TrophicHook.class), "call", CALL, false);
    emit(POP);
  }

  private void box(Type type) {
    if (type.getSort() < Type.ARRAY) {
      Class<?> wrapper =
          MethodType.fromMethodDescriptorString("()" + type.getDescriptor(), null)
              .wrap()
              .returnType();
      String valueOf = Type.getMethodDescriptor(Type.getType(wrapper), type);
      out.visitMethodInsn(INVOKESTATIC, Type.getInternalName(wrapper), "valueOf", valueOf, false);
    }
  }

  private void emit(int... opcodes) {
    Arrays.stream(opcodes).forEach(out::visitInsn);
  }
}

package dev.trophic.agent.weave;

import dev.trophic.agent.sites.Member;
import dev.trophic.agent.sites.Watch;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.bytebuddy.asm.AsmVisitorWrapper;
import net.bytebuddy.description.field.FieldDescription;
import net.bytebuddy.description.field.FieldList;
import net.bytebuddy.description.method.MethodList;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.implementation.Implementation;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import net.bytebuddy.pool.TypePool;
import net.bytebuddy.utility.OpenedClassReader;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Finds the field accesses and the additions to collections that are watched, in every method. */
@NonNullByDefault({})
final class InstructionWeaver extends AsmVisitorWrapper.AbstractBase {
  private static final Set<String> ADDERS =
      Set.of(
          "add",
          "addAll",
          "addElement",
          "addFirst",
          "addLast",
          "offer",
          "offerFirst",
          "offerLast",
          "push",
          "put",
          "putFirst",
          "putLast");

  /** An optional index, and then an element or a collection. */
  private static final Pattern ADDED =
      Pattern.compile("\\((?<index>I)?L(java/lang/Object|(?<bulk>java/util/Collection));\\).*");

  private final ClassFile file;
  private final WeavingScope scope;
  private final Hooks hooks;
  private final Consumer<Site> sites;

  InstructionWeaver(ClassFile file, WeavingScope scope, Hooks hooks, Consumer<Site> sites) {
    this.file = file;
    this.scope = scope;
    this.hooks = hooks;
    this.sites = sites;
  }

  @Override
  public ClassVisitor wrap(
      TypeDescription type,
      ClassVisitor next,
      Implementation.Context context,
      TypePool pool,
      FieldList<FieldDescription.InDefinedShape> fields,
      MethodList<?> methods,
      int writerFlags,
      int readerFlags) {
    return new ClassVisitor(OpenedClassReader.ASM_API, next) {
      @Override
      public MethodVisitor visitMethod(
          int access, String name, String descriptor, String signature, String[] exceptions) {
        return new Finder(
            super.visitMethod(access, name, descriptor, signature, exceptions),
            name.equals("<init>"));
      }
    };
  }

  private final class Finder extends MethodVisitor {
    private final HookCalls code;
    private final boolean constructor;

    Finder(MethodVisitor next, boolean constructor) {
      super(OpenedClassReader.ASM_API, next);
      this.code = new HookCalls(next);
      this.constructor = constructor;
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      if (opcode == Opcodes.PUTFIELD) {
        file.field(owner, name).ifPresent(field -> beforeWrite(owner, field));
      }
      super.visitFieldInsn(opcode, owner, name, descriptor);
      if (opcode == Opcodes.GETFIELD && Type.getType(descriptor).getSort() >= Type.ARRAY) {
        scope
            .watches(Watch.Reads.class)
            .filter(watch -> watch.field().equals(name))
            .forEach(watch -> file.field(owner, name).ifPresent(field -> afterRead(watch, field)));
      }
    }

    private void beforeWrite(String owner, FieldDescription field) {
      Member member = member(field);
      for (Watch.Writes watch : scope.watches(Watch.Writes.class).toList()) {
        if (declares(watch.type(), field) && !field.isSynthetic() && watch.fields().test(member)) {
          sites.accept(new Site(watch, member));
          Type type = Type.getType(field.getDescriptor());
          if (constructor && owner.equals(file.type().getInternalName())) {
            code.value(type, hooks.write(watch, member));
          } else {
            code.write(owner, field.getName(), type, hooks.write(watch, member));
          }
        }
      }
    }

    private void afterRead(Watch.Reads watch, FieldDescription field) {
      if (declares(watch.type(), field)) {
        sites.accept(new Site(watch, member(field)));
        code.value(Type.getType(field.getDescriptor()), hooks.read(watch));
      }
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      Runnable original = () -> super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      List<Watch.Additions> watches =
          opcode != Opcodes.INVOKESTATIC && owner.startsWith("java/util/") && ADDERS.contains(name)
              ? scope.watches(Watch.Additions.class).toList()
              : List.of();
      Matcher shape = ADDED.matcher(descriptor);
      if (watches.isEmpty() || !shape.matches()) {
        original.run();
        return;
      }
      Type result = Type.getReturnType(descriptor);
      List<String> parameters =
          Stream.of(Type.getArgumentTypes(descriptor)).map(Type::getClassName).toList();
      Member adder = new Member(name, result.getClassName(), parameters, 0);
      watches.forEach(watch -> sites.accept(new Site(watch, adder)));
      int after = hooks.afterAddition(watches, shape.group("bulk") != null);
      if (shape.group("index") == null) {
        code.addition(hooks.beforeAddition(watches), original, result, after);
      } else {
        code.insertion(original, result, after);
      }
    }

    @Override
    public void visitMaxs(int stack, int locals) {
      super.visitMaxs(stack + HookCalls.EXTRA_STACK, locals);
    }
  }

  private static boolean declares(String type, FieldDescription field) {
    return field.getDeclaringType().asErasure().getName().equals(type);
  }

  private static Member member(FieldDescription field) {
    return new Member(
        field.getName(), field.getType().asErasure().getName(), List.of(), field.getModifiers());
  }
}

package dev.trophic.agent.weave;

import static net.bytebuddy.matcher.ElementMatchers.is;

import dev.trophic.agent.sites.Member;
import dev.trophic.agent.sites.Watch;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.asm.AsmVisitorWrapper;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.DynamicType;
import net.bytebuddy.dynamic.scaffold.MethodGraph;
import net.bytebuddy.dynamic.scaffold.TypeValidation;
import net.bytebuddy.implementation.Implementation;
import net.bytebuddy.matcher.ElementMatchers;

/** Weaves one class. It changes only the bodies of methods, as a loaded class demands. */
final class ClassRewriter {
  private static final ByteBuddy BYTE_BUDDY =
      new ByteBuddy()
          .with(TypeValidation.DISABLED)
          .with(Implementation.Context.Disabled.Factory.INSTANCE)
          .with(MethodGraph.Compiler.ForDeclaredMethods.INSTANCE)
          .ignore(ElementMatchers.none());

  private final ClassFile file;
  private final WeavingScope scope;
  private final Hooks hooks;
  private final List<Site> sites = new ArrayList<>();

  ClassRewriter(ClassFile file, WeavingScope scope, Hooks hooks) {
    this.file = file;
    this.scope = scope;
    this.hooks = hooks;
  }

  byte[] apply(Predicate<Set<String>> descendsFrom) {
    List<AsmVisitorWrapper> changes = new ArrayList<>();
    if (scope.covers(file.type().getName())) {
      changes.add(new InstructionWeaver(file, scope, hooks, sites::add));
    }
    List<Watch.Calls> calls =
        scope.watches(Watch.Calls.class).filter(watch -> descendsFrom.test(watch.types())).toList();
    for (MethodDescription method : file.type().getDeclaredMethods()) {
      changes.addAll(advice(method, calls));
    }
    DynamicType.Builder<?> builder = BYTE_BUDDY.decorate(file.type(), file.code());
    try (DynamicType woven =
        builder.visit(new AsmVisitorWrapper.Compound(changes)).make(file.pool())) {
      return woven.getBytes();
    }
  }

  List<Site> sites() {
    return sites;
  }

  private List<AsmVisitorWrapper> advice(MethodDescription method, List<Watch.Calls> calls) {
    Member member =
        new Member(
            method.getInternalName(),
            method.getReturnType().asErasure().getName(),
            method.getParameters().asTypeList().asErasures().stream()
                .map(TypeDescription::getName)
                .toList(),
            method.getModifiers());
    if (method.isConstructor()) {
      return scope
          .watches(Watch.Constructions.class)
          .filter(watch -> watch.type().equals(file.type().getName()))
          .map(
              watch ->
                  advise(
                      method,
                      Advices.Construction.class,
                      new Site(watch, member),
                      hooks.construction(watch)))
          .toList();
    }
    if (method.isAbstract() || method.isNative() || method.isSynthetic() || !method.isMethod()) {
      return List.of();
    }
    return calls.stream()
        .filter(watch -> watch.methods().test(member))
        .map(
            watch ->
                advise(
                    method,
                    Advices.Around.class,
                    new Site(watch, member),
                    hooks.call(watch, member)))
        .toList();
  }

  private AsmVisitorWrapper advise(MethodDescription method, Class<?> advice, Site site, int hook) {
    sites.add(site);
    return Advice.withCustomMapping().bind(Advices.Hook.class, hook).to(advice).on(is(method));
  }
}

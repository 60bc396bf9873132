package dev.trophic.engine.circuit;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** Sets of integers as sorted arrays, which are never changed. */
public final class IntSets {
  public static final int[] EMPTY = {};

  /** Lets an array be the key of a map. */
  public static final class Key {
    private final int[] items;

    public Key(int[] items) {
      this.items = items;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && Arrays.equals(items, key.items);
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (int item : items) {
        hash = (hash + item) * 0x9E3779B1;
      }
      return hash;
    }
  }

  private IntSets() {}

  static int[] union(List<int[]> sets) {
    if (sets.size() < 2) {
      return sets.isEmpty() ? EMPTY : sets.get(0);
    }
    int half = sets.size() / 2;
    return union(union(sets.subList(0, half)), union(sets.subList(half, sets.size())));
  }

  public static int sizeOfUnion(int[] one, int[] other) {
    int size = one.length + other.length;
    int next = 0;
    for (int item : one) {
      while (next < other.length && other[next] < item) {
        next++;
      }
      size -= next < other.length && other[next] == item ? 1 : 0;
    }
    return size;
  }

  public static int[] union(int[] one, int[] other) {
    if (one.length == 0 || other.length == 0) {
      return one.length == 0 ? other : one;
    }
    int[] all = new int[one.length + other.length];
    int size = 0;
    int next = 0;
    for (int item : one) {
      while (next < other.length && other[next] < item) {
        all[size++] = other[next++];
      }
      next += next < other.length && other[next] == item ? 1 : 0;
      all[size++] = item;
    }
    System.arraycopy(other, next, all, size, other.length - next);
    return Arrays.copyOf(all, size + other.length - next);
  }

  /** The members of a set that are in another, or those that are not. */
  static int[] filter(int[] set, int[] other, boolean inOther) {
    int[] kept = new int[set.length];
    int size = 0;
    int next = 0;
    for (int item : set) {
      while (next < other.length && other[next] < item) {
        next++;
      }
      if ((next < other.length && other[next] == item) == inOther) {
        kept[size++] = item;
      }
    }
    return size == set.length ? set : Arrays.copyOf(kept, size);
  }
}

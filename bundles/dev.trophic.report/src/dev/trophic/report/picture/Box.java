package dev.trophic.report.picture;

import java.util.stream.IntStream;

/**
 * One box of a topology picture.
 *
 * @param role what it is
 * @param member what it stands for; for {@link Role#MORE}, only a label and the name of a list
 * @param remark its second line, which may be empty
 * @param area where it is
 */
public record Box(Role role, TopologyOutline.Member member, String remark, Area area) {
  static final int NAME_SIZE = 12;
  static final int REMARK_SIZE = 10;
  static final int LINE = 24;
  static final int SECOND_LINE = 12;
  static final int PADDING = 8;
  static final int HANDLE = 14;
  static final int PIP = 13;
  static final int MAX_PIPS = 12;

  /** The things that a box can be. */
  public enum Role {
    /** A declaration with all its replicas, in the band of needs. */
    DECLARATION,
    PART,
    OPEN_HOST,
    CLOSED_HOST,
    MORE
  }

  public String name() {
    return member.name();
  }

  /** The strip with the name, which for anything but an open host is the whole box. */
  public Area head() {
    return role == Role.OPEN_HOST ? area.withHeight(headHeight(member, remark)) : area;
  }

  /** Whether a click at this point folds or unfolds. */
  public boolean isHandle(Point point) {
    return role == Role.MORE
        ? area.contains(point)
        : isHost() && new Area(area.x(), area.y(), PADDING + HANDLE, LINE).contains(point);
  }

  /** What lies at a point of the box: one of its replicas, or itself. */
  public TopologyOutline.Member memberAt(Point point) {
    return IntStream.rangeClosed(1, pips(member))
        .filter(index -> pip(index).grown(1.5).contains(point))
        .mapToObj(
            index ->
                new TopologyOutline.Member(
                    member.replica(index), member.declaration(), member.kind(), 0, ""))
        .findFirst()
        .orElse(member);
  }

  public boolean isHost() {
    return role == Role.OPEN_HOST || role == Role.CLOSED_HOST;
  }

  /** The small square of a replica, counted from 1. */
  Area pip(int index) {
    return new Area(
        area.x() + PADDING + (index - 1) * PIP, area.bottom() - PIP - 3, PIP - 3, PIP - 3);
  }

  static int pips(TopologyOutline.Member member) {
    return member.replicas() > MAX_PIPS ? 0 : member.replicas();
  }

  static double headHeight(TopologyOutline.Member member, String remark) {
    return LINE + (remark.isEmpty() ? 0 : SECOND_LINE) + (pips(member) > 0 ? PIP + 1 : 0);
  }
}

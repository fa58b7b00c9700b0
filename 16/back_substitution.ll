declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr, i32, <8 x i1>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v70 = alloca i1
  %v91 = alloca [4 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 120
  %v24 = load i64, ptr %v23
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v3, i64 112
  %v27 = load i64, ptr %v26
  %v28 = add i64 %a0, 112
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v29, i64 16
  %v31 = load i64, ptr %v30
  %v32 = getelementptr i8, ptr %v29, i64 24
  %v33 = load i64, ptr %v32
  %v34 = inttoptr i64 %v31 to ptr
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = getelementptr i8, ptr %v34, i64 8
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = icmp eq i64 %v16, 24
  %v43 = and i1 true, %v42
  %v44 = icmp eq i64 %v18, 192
  %v45 = icmp slt i64 24, 2
  %v46 = or i1 %v44, %v45
  %v47 = icmp eq i64 576, 0
  %v48 = or i1 %v46, %v47
  %v49 = and i1 %v43, %v48
  %v50 = icmp eq i64 %v20, 24
  %v51 = and i1 %v49, %v50
  %v52 = icmp eq i64 %v22, 8
  %v53 = or i1 %v52, %v45
  %v54 = or i1 %v53, %v47
  %v55 = and i1 %v51, %v54
  %v56 = icmp eq i64 %v35, 24
  %v57 = and i1 %v55, %v56
  %v58 = icmp eq i64 %v37, 160
  %v59 = or i1 %v58, %v45
  %v60 = icmp eq i64 480, 0
  %v61 = or i1 %v59, %v60
  %v62 = and i1 %v57, %v61
  %v63 = icmp eq i64 %v39, 20
  %v64 = and i1 %v62, %v63
  %v65 = icmp eq i64 %v41, 8
  %v66 = icmp slt i64 20, 2
  %v67 = or i1 %v65, %v66
  %v68 = or i1 %v67, %v60
  %v69 = and i1 %v64, %v68
  store i1 %v69, ptr %v70
  %v71 = getelementptr i8, ptr %v10, i64 8
  %v72 = load i64, ptr %v71
  %v73 = add i64 %v72, 0
  %v74 = add i64 %v72, 4608
  %v75 = getelementptr i8, ptr %v29, i64 8
  %v76 = load i64, ptr %v75
  %v77 = add i64 %v76, 0
  %v78 = add i64 %v76, 3840
  %v79 = icmp sle i64 %v74, %v77
  %v80 = icmp sle i64 %v78, %v73
  %v81 = or i1 %v79, %v80
  %v82 = or i1 %v47, %v60
  %v83 = or i1 %v81, %v82
  %v84 = load i1, ptr %v70
  %v85 = and i1 %v84, %v83
  store i1 %v85, ptr %v70
  %v86 = load i1, ptr %v70
  %v87 = xor i1 %v86, -1
  br i1 %v87, label %b88, label %b89, !prof !0
b88:
  ret i64 -1
b90:
  br label %b89
b89:
  store ptr %v6, ptr %v91
  %v92 = getelementptr i8, ptr %v91, i64 8
  store i64 %v8, ptr %v92
  %v93 = getelementptr i8, ptr %v91, i64 16
  store ptr %v25, ptr %v93
  %v94 = getelementptr i8, ptr %v91, i64 24
  store i64 %v27, ptr %v94
  %v95 = ptrtoint ptr %v91 to i64
  %v96 = icmp sgt i64 3, 0
  br i1 %v96, label %b97, label %b98
b97:
  %v99 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line66 to i64), i64 %v95, i64 %a0, i64 3, i64 19464, i64 1)
  %v100 = icmp ne i64 %v99, 0
  br i1 %v100, label %b101, label %b102, !prof !0
b101:
  store i64 %v99, ptr %v0
  br label %b2
b103:
  br label %b102
b102:
  br label %b98
b98:
  store i64 0, ptr %v0
  br label %b2
b104:
  br label %b2
b2:
  %v105 = load i64, ptr %v0
  ret i64 %v105
b106:
  unreachable
}
define internal i64 @task1_line66(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v13 = alloca i64
  %v46 = alloca i64
  %v78 = alloca <8 x double>
  %v79 = alloca i64
  %v117 = alloca i64
  %v149 = alloca <8 x double>
  %v150 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = add i64 0, %a2
  %v12 = add i64 0, %a3
  store i64 %v11, ptr %v13
  %v109 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b14
b14:
  %v16 = load i64, ptr %v13
  %v17 = icmp sge i64 %v16, %v12
  br i1 %v17, label %b15, label %b18
b18:
  %v19 = sub i64 %v16, 0
  %v20 = load i64, ptr %v1
  %v21 = sub i64 %v20, 80
  store i64 %v21, ptr %v1
  %v22 = load i64, ptr %v1
  %v23 = icmp slt i64 %v22, 0
  br i1 %v23, label %b24, label %b25, !prof !0
b24:
  store i64 524288, ptr %v1
  %v26 = call i64 @thalweg_poll(i64 %a1)
  %v27 = icmp slt i64 %v26, 0
  br i1 %v27, label %b28, label %b29
b28:
  %v30 = inttoptr i64 %a1 to ptr
  %v31 = load atomic i64, ptr %v30 seq_cst, align 8
  %v32 = icmp slt i64 %v31, 0
  %v33 = getelementptr i8, ptr %v30, i64 64
  %v34 = load atomic i64, ptr %v33 seq_cst, align 8
  %v35 = icmp sle i64 %v34, %v19
  %v36 = and i1 %v32, %v35
  br i1 %v36, label %b37, label %b38
b37:
  store i64 %v26, ptr %v0
  br label %b2
b39:
  br label %b38
b38:
  br label %b29
b29:
  br label %b25
b25:
  %v41 = mul i64 %v16, 8
  %v42 = add i64 %v41, 8
  %v43 = icmp sle i64 %v42, 20
  br i1 %v43, label %b44, label %b45
b44:
  store i64 0, ptr %v46
  %v72 = mul i64 %v16, 64
  %v74 = getelementptr i8, ptr %v8, i64 %v72
  br label %b47
b47:
  %v49 = load i64, ptr %v46
  %v50 = icmp sge i64 %v49, 24
  br i1 %v50, label %b48, label %b51
b51:
  %v52 = load i64, ptr %v1
  %v53 = sub i64 %v52, 35
  store i64 %v53, ptr %v1
  %v54 = load i64, ptr %v1
  %v55 = icmp slt i64 %v54, 0
  br i1 %v55, label %b56, label %b57, !prof !0
b56:
  store i64 524288, ptr %v1
  %v58 = call i64 @thalweg_poll(i64 %a1)
  %v59 = icmp slt i64 %v58, 0
  br i1 %v59, label %b60, label %b61
b60:
  %v62 = inttoptr i64 %a1 to ptr
  %v63 = load atomic i64, ptr %v62 seq_cst, align 8
  %v64 = icmp slt i64 %v63, 0
  %v65 = getelementptr i8, ptr %v62, i64 64
  %v66 = load atomic i64, ptr %v65 seq_cst, align 8
  %v67 = icmp sle i64 %v66, %v19
  %v68 = and i1 %v64, %v67
  br i1 %v68, label %b69, label %b70
b69:
  store i64 %v58, ptr %v0
  br label %b2
b71:
  br label %b70
b70:
  br label %b61
b61:
  br label %b57
b57:
  %v73 = mul i64 %v49, -160
  %v75 = getelementptr i8, ptr %v74, i64 %v73
  %v76 = getelementptr i8, ptr %v75, i64 3680
  %v77 = load <8 x double>, ptr %v76, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v78
  store i64 0, ptr %v79
  %v86 = mul i64 %v49, -200
  %v88 = getelementptr i8, ptr %v4, i64 %v86
  br label %b80
b80:
  %v82 = load i64, ptr %v79
  %v83 = icmp sge i64 %v82, %v49
  br i1 %v83, label %b81, label %b84
b84:
  %v85 = load <8 x double>, ptr %v78
  %v87 = mul i64 %v82, 8
  %v89 = getelementptr i8, ptr %v88, i64 %v87
  %v90 = getelementptr i8, ptr %v89, i64 4608
  %v91 = load double, ptr %v90, align 1
  %v92 = mul i64 %v82, 160
  %v93 = getelementptr i8, ptr %v75, i64 %v92
  %v94 = getelementptr i8, ptr %v93, i64 3840
  %v95 = load <8 x double>, ptr %v94, align 1
  %v96 = insertelement <1 x double> poison, double %v91, i32 0
  %v97 = shufflevector <1 x double> %v96, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v98 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v97, <8 x double> %v95, <8 x double> %v85)
  store <8 x double> %v98, ptr %v78
  %v99 = add nsw i64 %v82, 1
  store i64 %v99, ptr %v79
  br label %b80
b81:
  %v100 = load <8 x double>, ptr %v78
  %v101 = fsub <8 x double> %v77, %v100
  %v102 = getelementptr i8, ptr %v88, i64 4600
  %v103 = load double, ptr %v102, align 1
  %v104 = insertelement <1 x double> poison, double %v103, i32 0
  %v105 = shufflevector <1 x double> %v104, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v106 = fdiv <8 x double> %v101, %v105
  store <8 x double> %v106, ptr %v76, align 1
  %v107 = add nsw i64 %v49, 1
  store i64 %v107, ptr %v46
  br label %b47
b48:
  br label %b40
b108:
  br label %b45
b45:
  %v110 = mul i64 %v41, -1
  %v111 = add i64 %v110, 20
  %v112 = call i64 @llvm.smin.i64(i64 8, i64 %v111)
  %v113 = trunc i64 %v112 to i32
  %v114 = insertelement <1 x i32> poison, i32 %v113, i32 0
  %v115 = shufflevector <1 x i32> %v114, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v116 = icmp slt <8 x i32> %v109, %v115
  store i64 0, ptr %v117
  %v143 = mul i64 %v41, 8
  %v145 = getelementptr i8, ptr %v8, i64 %v143
  br label %b118
b118:
  %v120 = load i64, ptr %v117
  %v121 = icmp sge i64 %v120, 24
  br i1 %v121, label %b119, label %b122
b122:
  %v123 = load i64, ptr %v1
  %v124 = sub i64 %v123, 35
  store i64 %v124, ptr %v1
  %v125 = load i64, ptr %v1
  %v126 = icmp slt i64 %v125, 0
  br i1 %v126, label %b127, label %b128, !prof !0
b127:
  store i64 524288, ptr %v1
  %v129 = call i64 @thalweg_poll(i64 %a1)
  %v130 = icmp slt i64 %v129, 0
  br i1 %v130, label %b131, label %b132
b131:
  %v133 = inttoptr i64 %a1 to ptr
  %v134 = load atomic i64, ptr %v133 seq_cst, align 8
  %v135 = icmp slt i64 %v134, 0
  %v136 = getelementptr i8, ptr %v133, i64 64
  %v137 = load atomic i64, ptr %v136 seq_cst, align 8
  %v138 = icmp sle i64 %v137, %v19
  %v139 = and i1 %v135, %v138
  br i1 %v139, label %b140, label %b141
b140:
  store i64 %v129, ptr %v0
  br label %b2
b142:
  br label %b141
b141:
  br label %b132
b132:
  br label %b128
b128:
  %v144 = mul i64 %v120, -160
  %v146 = getelementptr i8, ptr %v145, i64 %v144
  %v147 = getelementptr i8, ptr %v146, i64 3680
  %v148 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v147, i32 1, <8 x i1> %v116, <8 x double> zeroinitializer)
  store <8 x double> splat (double 0x0000000000000000), ptr %v149
  store i64 0, ptr %v150
  %v157 = mul i64 %v120, -200
  %v159 = getelementptr i8, ptr %v4, i64 %v157
  br label %b151
b151:
  %v153 = load i64, ptr %v150
  %v154 = icmp sge i64 %v153, %v120
  br i1 %v154, label %b152, label %b155
b155:
  %v156 = load <8 x double>, ptr %v149
  %v158 = mul i64 %v153, 8
  %v160 = getelementptr i8, ptr %v159, i64 %v158
  %v161 = getelementptr i8, ptr %v160, i64 4608
  %v162 = load double, ptr %v161, align 1
  %v163 = mul i64 %v153, 160
  %v164 = getelementptr i8, ptr %v146, i64 %v163
  %v165 = getelementptr i8, ptr %v164, i64 3840
  %v166 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v165, i32 1, <8 x i1> %v116, <8 x double> zeroinitializer)
  %v167 = insertelement <1 x double> poison, double %v162, i32 0
  %v168 = shufflevector <1 x double> %v167, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v169 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v168, <8 x double> %v166, <8 x double> %v156)
  store <8 x double> %v169, ptr %v149
  %v170 = add nsw i64 %v153, 1
  store i64 %v170, ptr %v150
  br label %b151
b152:
  %v171 = load <8 x double>, ptr %v149
  %v172 = fsub <8 x double> %v148, %v171
  %v173 = getelementptr i8, ptr %v159, i64 4600
  %v174 = load double, ptr %v173, align 1
  %v175 = insertelement <1 x double> poison, double %v174, i32 0
  %v176 = shufflevector <1 x double> %v175, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v177 = fdiv <8 x double> %v172, %v176
  call void @llvm.masked.store.v8f64.p0(<8 x double> %v177, ptr %v147, i32 1, <8 x i1> %v116)
  %v178 = add nsw i64 %v120, 1
  store i64 %v178, ptr %v117
  br label %b118
b119:
  br label %b40
b40:
  %v179 = add nsw i64 %v16, 1
  store i64 %v179, ptr %v13
  br label %b14
b15:
  br label %b2
b2:
  %v180 = load i64, ptr %v0
  ret i64 %v180
b181:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
